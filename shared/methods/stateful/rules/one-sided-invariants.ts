import type { Rule } from '../../../core/types';
import { headingSpan } from '../../../core/sections';
import { invariantsOf } from '../facts';
import { finishedSection } from '../facts/mentions';
import { statefulSections } from '../facts/sections';
import { anyOf } from '../../../language/words';
import { contains } from '../../../base/spans';
import { absence } from '../../../checks/structure/absence';

/** A list of negative invariants may name the faults themselves: "A mirror writing the queue". */
const FAULT = anyOf(
  String.raw`^(?:an? \w+ |any \w+ )?\w+ing|caus\w+|trigger\w*|leads? to|writ\w+|mutat\w+|again|twice|second|two|more than|stale|loop\w*|echo\w*`,
  String.raw`re-?(?:start|set|init|boot|send|enter|run)\w*|backwards?|diverg\w+|los(?:es|t|s)|leak\w*`,
);
const SIDES = [
  {
    id: 'positive-invariants',
    opposite: 'negative',
    // A promise may well be put with a "no": "edits are not lost".
    mayFit: (text: string) =>
      !/\b(?:never|must not|cannot|(?:does|do) not)\b|^no\b/i.test(text) || /\blos[et]/i.test(text),
    message: 'No invariant here says what must hold. Add one that is always true once the plan is done.',
  },
  {
    id: 'negative-invariants',
    opposite: 'positive',
    mayFit: (text: string) => !text.endsWith('.'),
    message:
      'No invariant here rules anything out. Add what must never happen, such as a report causing a second start-up.',
  },
] as const;
const NO_ANSWER =
  /^(?:none|n\/a|not applicable|nothing)(?:\.?$| (?:needed|known|so far|yet|identified|beyond|in particular))|^\((?:fill in|to be|add) [^)]*\)$/i;
const MARKED_NEGATIVE = /^[([]?(?:[-−–✗✘❌🚫⛔]|N(?:EG|I)?-?\d)/u;
const DISAPPROVES = anyOf(
  String.raw`bug|defect|violation|wrong|illegal|unacceptable|ruled out|banned|excluded|twice|more than (?:one|once)|rather than|instead of|free of|immune|independent of|avoid\w*`,
);
const INVARIANTS = '## Invariants\n\n- Every basket carries its lane id.\n';

export const oneSidedInvariants: Rule = {
  id: 'stateful/one-sided-invariants',
  severity: 'warning',
  kinds: ['stateful'],
  wording: true,
  summary: 'The invariants say both what must always hold and what must never happen.',
  why: 'A loop breaks no positive invariant: everything that should happen does, only too often. The two kinds may share one list or one sentence. Wording that can be read both ways, such as "exactly one", counts for either. Items that are filed as one kind and only seem to be the other get advice.',
  example: { bad: INVARIANTS, good: `${INVARIANTS}- A heartbeat never empties the basket.\n` },
  *check(context) {
    for (const { id, opposite, mayFit, message } of SIDES) {
      const section = finishedSection(context, id);
      if (!section) continue;
      const sections = statefulSections(context, id);
      const own = invariantsOf(context).filter((invariant) => sections.some((outer) => contains(outer, invariant)));
      // Under "What must never happen", the items describe the faults themselves.
      const listsFaults = opposite === 'positive' && /\bnever\b/i.test(section.heading?.inline.text ?? '');
      const isWanting = own.every(
        ({ polarity, text }) => NO_ANSWER.test(text) || (polarity === opposite && !listsFaults),
      );
      if (own.length === 0 || !isWanting) continue;
      if (opposite === 'positive' && own.some(({ text }) => MARKED_NEGATIVE.test(text))) continue;
      // A heading of its own files its items as this kind, and so does a mark. Only plain wording outweighs that.
      const isShared = SIDES.every((side) => statefulSections(context, side.id).includes(section));
      if (!isShared && opposite === 'positive' && own.some(({ text }) => FAULT.test(text) && !NO_ANSWER.test(text)))
        continue;
      const isSure = isShared
        ? opposite === 'negative' || !own.some(({ text }) => DISAPPROVES.test(text))
        : own.every(({ text }) => NO_ANSWER.test(text) || !(mayFit(text) || DISAPPROVES.test(text)));
      yield { span: headingSpan(section), ...absence(isSure, message) };
    }
  },
};
