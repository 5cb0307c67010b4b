import { perInline } from '../../plan/inline';
import type { Passage } from '../../plan/model';
import { anyOf, clausesOf, saysNothing } from '../points';
import { commandsIn, filesIn } from './artefacts';
import { labelIn } from './shapes';
import type { Workstream } from './types';

/** The other things that a workstream gives under a label. */
const DESIGN_LABEL = anyOf(
  String.raw`files?|paths?|repo\w*|touch\w*|create|modify|edit|new|add|remove|delete|changes?|work|what|where|how$|steps?|tasks?|scope|goal|purpose|summary|outcome`,
  String.raw`approach|design|decision|recommend\w*|chosen|rejected|alternatives?|options?|why|rationale|reason|data|flow|schema|contracts?|api|interfaces?|seams?|insertion`,
  String.raw`depth|deep|owner\w*|status|effort|size|estimate|depend\w*|needs|after|block\w*|order|sequence|phases?|risk\w*|assum\w+|notes?|roll\w+|migration|deploy\w*|test\w*`,
);
const CHECKING = anyOf(
  String.raw`verif\w+|validat\w+|check\w*|prov(?:e[sdn]?|ing)|confirm\w*|correctly|expect\w*|measur\w+|compar\w+|replay\w*|try|tried|exercis\w+|cover\w*`,
  String.raw`demonstrat\w+|reproduc\w+|rehears\w+|drill|smoke|soak|scenarios?|cases?|green|red|pass(?:es|ing)|mock\w*|fakes?|stub\w*|watch|by hand|bench|staging`,
);
/** A trial has two halves, what is done and what is then seen, whatever its words. */
const TRIAL = new RegExp(
  [
    String.raw`\bgiven\b.{1,200}\b(?:then|when)\b`,
    String.raw`(?:[,;:]| and) [^,;:]{0,60}\b(?:must|should|has to|see|get|gets back|still)\b`,
    String.raw`\b(?:done|finished|complete|accepted|ready|good|works|satisfied|convinced) (?:only )?(?:when|if|once)\b`,
    String.raw`\b(?:must|should|has to|have to) (?:\w+ )?(?:come|give|yield|produce|show|print|leave|end|fail|match|equal|survive)\b`,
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

function hasUnknownLabel({ inline, item, type }: Passage): boolean {
  const isTitle = type === 'heading' || (item !== undefined && item.children.length > 0);
  return isOtherLabel(inline) || (isTitle && isOtherTitle(inline));
}

/**
 * Whether a workstream holds something that might be its test: a command, a label that is none of a design's, or a
 * sentence shaped like a check. Its opening sentence says what to build, and is never one. A label counts only in a plan that
 * has no habit of saying "test".
 */
export function mayHoldTest({ passages, label }: Workstream, saysTestElsewhere: boolean): boolean {
  const body = passages.filter(
    (passage) => !saysNothing(passage.inline) && (passage.start > label.start || passage.end > label.end + 4),
  );
  return body.some((passage, index) => {
    if (commandsIn(passage.inline).length > 0) return true;
    if (index === 0 || opensWithDesign(passage.inline)) return lastCheckIn(passage.inline) > 0;
    return lastCheckIn(passage.inline) >= 0 || (!saysTestElsewhere && !passage.row && hasUnknownLabel(passage));
  });
}
