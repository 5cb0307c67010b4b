import { perInline } from '../../../document/inline';
import type { Inline, Passage, Piece } from '../../../document/model';
import { cellsUnder, clausesOf } from '../../../document/points';

const STORE = String.raw`(?:the |a |each )?(?:(?!(?:from|of|and|to|in|into|controller)\b)[\w-]+ )?(?:[\w/.-]{0,60}store(?:\.\w{1,30})?|reducer|(?:redux |\w+ )slice|ui|view|(?:ui |react )component)(?![\w-])(?! (?:controller|model|adapter|bridge|listener|selectors?|tests?)\b)(?!'s (?!reducer|setter|action))`;
const LOGIC = String.raw`(?<!\b(?:results?|outcomes?) of (?:the )?|\berror )\b(?:logic|checks?|decisions?|calculations?|computations?|rules?|validation|guards?|handling|branch(?:es|ing)?|conditions?|clamp(?:ing)?|arbitration|resolution|reconciliation|detection|comparison|policy|filtering|arithmetic|sorting|ordering|retry|debounc(?:e|ing)|throttl(?:e|ing)|backoff|rejection|merging|if(?: statements?| (?=to|in))|(?<=an )if)\b(?! (?:results?|outcomes?|state|flags?|counts?|errors?|messages?|fields?|settings?|preferences?)\b)`;
const DECIDE = String.raw`(?:decide|compute|calculate|recompute|recalculate|validate|clamp|arbitrate|resolve|reconcile|determine|detect|choose|enforce|pick|works? out|check whether)`;
/** Stays inside one instruction, and stops at a controller that is its destination. */
const GAP = String.raw`(?:(?!\b(?:and(?! (?:the )?${LOGIC})|then|so|leaving|which|that|while|out of|next to|in front of|before|writes? to|now|selectors?)\b|\b(?:in|into|to) (?:the |a )?\w*controller)[^,;]){0,90}?`;
const OUT_OF = String.raw`(?: out of [\w. ]{1,40}?(?: and)?)?`;
const LEAKS = [
  String.raw`\b(?:move|lift|hoist|pull|shift|push|relocate|migrate|transfer|fold|consolidate|centrali[sz]e|merge|hand)\b${GAP}${LOGIC}${GAP}${OUT_OF} (?:in)?to ${STORE}`,
  String.raw`\b(?:put|add|place|implement|keep|consolidate|centrali[sz]e)\b(?! (?:a |an )?(?:\w+ )?(?:test|lint))${GAP}${LOGIC}(?:(?! for\b)${GAP})? (?:in|inside|into|to) ${STORE}`,
  String.raw`${LOGIC}${GAP} (?:moves?|go(?:es)?|(?:is|are|be|gets?) (?:moved|shifted|relocated|placed|put))\b${GAP}${OUT_OF} (?:in)?to ${STORE}`,
  String.raw`\b(?:let|have|make|teach) ${STORE}(?: itself)? (?:to |responsible for )?(?:(?:drop|filter|compare|inspect|check|merge) (?:[\w-]+ ){1,3}and )?${DECIDE}`,
  String.raw`${STORE}(?:,? which| itself)? (?:will|should|must|is to|now|then|can) (?:then |also |be the one (?:that|to) )?${DECIDE}s?\b`,
  String.raw`(?:\bto|\binto|→|->) ${STORE}, (?:which|where it) ${DECIDE}s\b`,
  String.raw`\b(?:so|so that) ${STORE}(?: itself)? ${DECIDE}s\b`,
  String.raw`(?:\bgive ${STORE}|\bextend ${STORE} with|${STORE} gains) ${GAP}${LOGIC}`,
  String.raw`\b(?:let|have|make) ${STORE} (?:handle|own|do|run|apply) ${GAP}${LOGIC}`,
  String.raw`${LOGIC} (?:out of|away from|from) [\w. ]{1,40}? and (?:give|hand|put|move) (?:it|them) (?:to|in|into) ${STORE}`,
  String.raw`${LOGIC}${GAP} (?:should|will|must|is to) (?:live|sit|happen|run|be done) (?:in|inside) ${STORE}`,
  String.raw`${STORE} (?:takes over|will own|becomes responsible for|responsible for) (?:${GAP}${LOGIC}|(?:decid|comput|calculat|validat|resolv|reconcil)ing)`,
  String.raw`${LOGIC}:? (?:from )?(?:[\w.]+ ){0,2}(?:→|->) ${STORE}(?=[.;]?$)`,
].map((source) => new RegExp(source, 'i'));
/** The passive and the plain present may also describe today's fault, so it counts only where nothing is said to move away. */
const PASSIVE_LEAK = new RegExp(
  String.raw`\b(?:is|are|be) (?:\w+ )?(?:decided|computed|calculated|validated|clamped|arbitrated|resolved|reconciled|determined|detected|enforced) (?:by|in|inside) ${STORE}|^(?:the )?\w*store (?:itself )?(?:decides|arbitrates|resolves|reconciles)\b`,
  'i',
);
const MOVES_AWAY = /controller|selector|\b(?:re)?mov(?:e|ed|es|ing)\b|\bextract/i;
const FIXED_NEXT = /^ (?:fix|that|this|hoist|lift|take|change|instead|after)\b/i;
const DENIED =
  /\b(?:not|never|no|nothing|n't|instead of|rather than|without|stop|avoid|remove|delete|today|currently)\b/i;
/** The two checks that the method itself puts outside a controller: for an older update, and for readiness. */
const FAIR_GUARD =
  /intent[ _-]?ids?\b|\b(?:stale|older) intents?\b|\bdev-only\b|\b(?:version|sequence|timestamp|revision|epoch|loading|readiness|availability|null)[ -](?:\w+ )?(?:check|guard)/i;
/** A view that works out what it shows from the store keeps no state, which is the cure for a second copy. */
const DERIVED_IN_VIEW =
  /\b(?:ui|view|component)\b.{0,30}\b(?:comput|calculat|works? out)\w* .{0,60}\b(?:from|labels?|text|captions?|format\w*)\b/i;
/** How things look and take input is the view's own business. */
const PRESENTATION =
  /\b(?:ui|view|component)\b(?!.*store).{0,60}\b(?:icons?|colou?rs?|layout|hints?|buttons?|scroll|keyboard)\b/i;

/** A function whose name says that it decides. It is read as the word "logic". Without "()" it may be a new field. */
const DECIDING_FUNCTION =
  /\b(?:compute|calculate|validate|resolve|reconcile|merge|clamp|decide|pick|choose)(?:(?:[A-Z_]\w{1,40})?\(\)|(?<=\b[Mm]ove .{1,60})(?<!merge|pick)(?!Result|Stat|Err|Count|Mode|On[A-Z])[A-Z]\w{1,40})/g;

const IS_STORE = new RegExp(`^${STORE}$`, 'i');
const NAMES_LOGIC = new RegExp(LOGIC, 'i');

/** Whether a cell under "To" names a store, in a row that moves logic. */
export function isLeakTarget(cell: Passage): boolean {
  const { row, inline } = cell;
  if (!row || !cellsUnder(row, /^(?:moves? )?to$|^(?:destination|new home)$/).includes(cell)) return false;
  const text = row.cells.map((each) => each.inline.text.slice(0, 200)).join(' | ');
  return (
    IS_STORE.test(inline.text.slice(0, 100)) && NAMES_LOGIC.test(text) && !FAIR_GUARD.test(text) && !DENIED.test(text)
  );
}

/** Words that put a decision into a store or the UI. */
export const leakIn: (inline: Inline) => Piece | undefined = perInline((inline): Piece | undefined => {
  for (const { from, to } of clausesOf(inline)) {
    const words = inline.text.slice(from, Math.min(to, from + 400));
    const text = words.replace(DECIDING_FUNCTION, (name) => 'logic'.padStart(name.length, '-'));
    if (!/store|reducer|slice|\bui\b|view|component/i.test(text)) continue;
    const passive =
      MOVES_AWAY.test(inline.text) || FIXED_NEXT.test(inline.text.slice(to, to + 20)) ? null : PASSIVE_LEAK.exec(text);
    const match = LEAKS.map((pattern) => pattern.exec(text)).find(Boolean) ?? passive;
    if (
      !match ||
      DENIED.test(text.slice(0, match.index + match[0].length)) ||
      DERIVED_IN_VIEW.test(text) ||
      (PRESENTATION.test(text) && !/store|\bmov/i.test(match[0])) ||
      (FAIR_GUARD.test(text) && !/\bmov/i.test(match[0]))
    )
      continue;
    const end = match.index + match[0].length;
    return { text: words.slice(match.index, end), from: from + match.index, to: from + end };
  }
  return undefined;
});
