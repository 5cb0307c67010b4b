import { perInline } from '../../../document/inline';
import type { Passage } from '../../../document/model';
import { anyOf, clausesOf, saysNothing } from '../../../document/points';
import { commandsIn, filesIn } from './artefacts';
import { DESIGN_LABEL, labelIn } from './shapes';
import type { Workstream } from './types';

const CHECKING = anyOf(
  String.raw`verif\w+|validat\w+|check\w*|prov(?:e[sdn]?|ing)|confirm\w*|correctly|expect\w*|measur\w+|compar\w+|replay\w*|try|tried|exercis\w+|cover\w*`,
  String.raw`demonstrat\w+|reproduc\w+|rehears\w+|drill|smoke|soak|scenarios?|cases?|green|red|pass(?:es|ing)|mock\w*|fakes?|stub\w*|watch|make sure|by hand|bench|staging|canary|grep`,
);
/** A trial has two halves, what is done and what is then seen, whatever its words. */
const TRIAL = new RegExp(
  [
    String.raw`\bgiven\b.{1,200}\b(?:then|when)\b`,
    String.raw`(?:[,;:]| and) [^,;:]{0,60}\b(?:must|should|has to|see|get|gets back|still)\b`,
    String.raw`\b(?:done|finished|complete|accepted|ready|good|works|satisfied|convinced) (?:only )?(?:when|if|once)\b`,
    String.raw`\b(?:must|should|has to|have to) (?:\w+ )?(?:come|give|yield|produce|show|print|leave|end|fail|match|equal|survive|find|render|exit)\b`,
    String.raw`\w{1,30} \w{1,30} (?:→|⇒|=>|->) \w`,
  ].join('|'),
  'i',
);

/** The index of the last clause that reads like a check, or -1. */
const lastCheckIn = perInline((inline) =>
  clausesOf(inline).findLastIndex(({ text }) => CHECKING.test(text) || TRIAL.test(text.slice(0, 400))),
);
const opensWithDesign = perInline(({ prose }) =>
  DESIGN_LABEL.test(/^[^:.]{1,70}(?=: )/.exec(prose)?.[0].split(' ', 2).join(' ') ?? ''),
);
const isOtherLabel = perInline((inline) => {
  const label = labelIn(inline);
  return label !== undefined && !DESIGN_LABEL.test(label) && filesIn(inline).length === 0;
});
const isOtherTitle = perInline(
  (inline) => inline.text.split(' ', 6).length < 6 && inline.code.length === 0 && !DESIGN_LABEL.test(inline.text),
);

const CHANGE = String.raw`add|create|change|edit|modify|update|replace|remove|delete|drop|move|rename|extend|implement|introduce|expose|emit|publish|store|keep|use|return|accept|reject|refuse|strip|bump|wire|switch|migrate|set|write|make(?! sure)|take|read|log|ship|release|deploy|only|no|depends`;
/** An order to change something, a reason, a choice, or a statement about some part of the system. */
const DESIGN = new RegExp(
  String.raw`^\W{0,4}(?:(?:then|also|we(?: will)?) )?(?:${CHANGE}|the|this|that|it|its|they|these|each|every|all|both|old|existing)\b|\b(?:because|since|recommended|so that|rather than|instead of|chosen|rejected|considered)\b`,
  'i',
);
/** Whether the last sentence, where a test would stand, is none of these and names no code. */
const endsUnread = perInline((inline) => {
  const clauses = clausesOf(inline);
  const start = clauses.findLastIndex((_, index) => !clauses[index - 1]?.text.endsWith(';'));
  const from = clauses[start]?.from;
  const last = from === undefined ? undefined : { from, text: inline.prose.slice(from, from + 1000) };
  if (!last || last.text.split(' ', 5).length < 5 || inline.code.some((piece) => piece.from >= last.from)) return false;
  if (start === 0 && clauses.length > 1) return false;
  return !DESIGN.test(last.text) && !filesIn(inline).some((file) => file.from >= last.from);
});

function hasUnknownLabel({ inline, item, type }: Passage): boolean {
  const isTitle = type === 'heading' || (item !== undefined && item.children.length > 0);
  return isOtherLabel(inline) || (isTitle && isOtherTitle(inline));
}

/**
 * Whether a workstream holds something that might be its test: a command, a label that is none of a design's, a sentence
 * shaped like a check, or a last sentence that is not plainly design. Its opening sentence says what to build, and is
 * never one. In a plan that says "test" elsewhere, only a bold label counts.
 */
export function mayHoldTest({ passages, label }: Workstream, saysTestElsewhere: boolean): boolean {
  const body = passages.filter(
    (passage) => !saysNothing(passage.inline) && (passage.start > label.start || passage.end > label.end + 4),
  );
  const last = body.at(-1);
  if (last && !last.row && endsUnread(last.inline)) {
    const isLabelled = labelIn(last.inline) !== undefined && last.start > label.start;
    if (clausesOf(last.inline).length > 1 || (body.length > 1 && !isLabelled)) return true;
  }
  return body.some((passage, index) => {
    if (commandsIn(passage.inline).length > 0) return true;
    if (saysTestElsewhere && /^(?:data ?flow|flow|risk\w*)\b[^:]{0,20}:/i.test(passage.inline.text)) return false;
    if (index === 0 || opensWithDesign(passage.inline)) return lastCheckIn(passage.inline) > 0;
    return (
      lastCheckIn(passage.inline) >= 0 ||
      ((!saysTestElsewhere || passage.inline.strong[0]?.from === 0) && !passage.row && hasUnknownLabel(passage))
    );
  });
}
