import type { Rule } from '../../engine/types';
import { tellsOfToday } from '../../facts/audit/roadmap';
import { writtenPassages } from '../../facts/sections';
import { clausesOf } from '../../facts/points';
import { perInline } from '../../plan/inline';
import type { Piece } from '../../plan/model';
import { spanIn } from '../../plan/spans';
import { quote } from '../quote';

const STORE = String.raw`(?:the |a |each )?(?:(?!(?:from|of|and|to|in|into|controller)\b)[\w-]+ )?(?:[\w/.-]{0,60}store(?:\.\w{1,4})?|reducer|ui|view|(?:ui |react )component)(?![\w-])(?! (?:controller|adapter|bridge|listener|selectors?|tests?)\b)(?!'s (?!reducer|setter|action))`;
const LOGIC = String.raw`\b(?:logic|checks?|decisions?|calculations?|computations?|rules?|validation|guards?|handling|branch(?:es|ing)?|conditions?|clamp(?:ing)?|arbitration|resolution|reconciliation|detection|comparison|policy|filtering|arithmetic|sorting|ordering|retry|debouncing|throttling|if(?: statements?| (?=to|in))|(?<=an )if)\b(?! (?:results?|outcomes?|state|flags?|counts?|errors?)\b)`;
const DECIDE = String.raw`(?:decide|compute|calculate|recompute|recalculate|validate|clamp|arbitrate|resolve|reconcile|determine|detect|choose|enforce|works? out|check whether)`;
/** Stays inside one instruction, and stops at a controller that is its destination. */
const GAP = String.raw`(?:(?!\b(?:and(?! (?:the )?${LOGIC})|then|so|leaving|which|that|while|out of)\b|\b(?:in|into|to) (?:the |a )?\w*controller)[^,;]){0,90}?`;
const OUT_OF = String.raw`(?: out of [\w. ]{1,40}?(?: and)?)?`;
const LEAKS = [
  String.raw`\b(?:move|shift|push|relocate|migrate|transfer|fold|consolidate|centrali[sz]e|merge|hand)\b${GAP}${LOGIC}${GAP}${OUT_OF} (?:in)?to ${STORE}`,
  String.raw`\b(?:put|add|place|implement|keep|consolidate|centrali[sz]e)\b(?! (?:a |an )?(?:\w+ )?(?:test|lint))${GAP}${LOGIC}(?:(?! for\b)${GAP})? (?:in|inside|into|to) ${STORE}`,
  String.raw`${LOGIC}${GAP} (?:moves?|goes|(?:is|are|be|gets?) (?:moved|shifted|relocated|placed|put))\b${GAP}${OUT_OF} (?:in)?to ${STORE}`,
  String.raw`\b(?:let|have|make|teach) ${STORE}(?: itself)? (?:to |responsible for )?(?:(?:drop|filter|compare|inspect|check) (?:[\w-]+ ){1,3}and )?${DECIDE}`,
  String.raw`${STORE}(?:,? which| itself)? (?:will|should|must|is to|now|then|can) (?:then |also |be the one (?:that|to) )?${DECIDE}s?\b`,
  String.raw`(?:\bto|\binto|→|->) ${STORE}, (?:which|where it) ${DECIDE}s\b`,
  String.raw`\b(?:so|so that) ${STORE}(?: itself)? ${DECIDE}s\b`,
  String.raw`\bgive ${STORE} ${GAP}${LOGIC}`,
].map((source) => new RegExp(source, 'i'));
/** The passive may also describe today's fault, so it counts only where nothing is said to move away. */
const PASSIVE_LEAK = new RegExp(
  String.raw`\b(?:is|are|be) (?:\w+ )?(?:decided|computed|calculated|validated|clamped|arbitrated|resolved|reconciled|determined|detected|enforced) (?:by|in|inside) ${STORE}`,
  'i',
);
const MOVES_AWAY = /controller|selector|\b(?:re)?mov(?:e|ed|es|ing)\b|\bextract/i;
const DENIED =
  /\b(?:not|never|no|nothing|n't|instead of|rather than|without|stop|avoid|remove|delete|today|currently)\b/i;
const INTENT_GUARD = /intent[ _-]?ids?\b/i;
/** A view that works out what it shows from the store keeps no state, which is the cure for a second copy. */
const DERIVED_IN_VIEW = /\b(?:ui|view|component)\b.{0,30}\b(?:comput|calculat|works? out)\w* .{0,60}\bfrom\b/i;

const leakIn = perInline((inline): Piece | undefined => {
  for (const { from, to } of clausesOf(inline)) {
    const text = inline.text.slice(from, Math.min(to, from + 400));
    if (!/store|reducer|\bui\b|view|component/i.test(text)) continue;
    const passive = MOVES_AWAY.test(inline.text) ? null : PASSIVE_LEAK.exec(text);
    const match = LEAKS.map((pattern) => pattern.exec(text)).find(Boolean) ?? passive;
    if (
      !match ||
      DENIED.test(text.slice(0, match.index + match[0].length)) ||
      DERIVED_IN_VIEW.test(text) ||
      (INTENT_GUARD.test(text) && !/\bmov/i.test(match[0]))
    )
      continue;
    return { text: match[0], from: from + match.index, to: from + match.index + match[0].length };
  }
  return undefined;
});

export const logicIntoStore: Rule = {
  id: 'audit/logic-into-store',
  severity: 'error',
  kinds: ['audit'],
  wording: true,
  summary: 'The roadmap moves logic to controllers, not into a store or the UI.',
  why: 'A store that decides is a second owner waiting to happen: that is the leak which the audit looks for. Moving data into a store is fine, and so is a store that refuses an update with an old intent id.',
  example: {
    bad: '## Sovereignty Roadmap\n\n1. Move the end-of-track check into the store.\n',
    good: '## Sovereignty Roadmap\n\n1. Move the end-of-track check from the store to the controller.\n',
  },
  *check(context) {
    for (const passage of writtenPassages(context, 'sovereignty-roadmap')) {
      const leak = leakIn(passage.inline);
      if (leak && !tellsOfToday(passage))
        yield {
          span: spanIn(passage, leak),
          message: `${quote(leak.text)} puts logic where only data belongs. Move it to a controller and let the store hold the result.`,
        };
    }
  },
};
