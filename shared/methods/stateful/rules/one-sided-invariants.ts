import { contains } from '../../../base/spans';
import { headingSpan } from '../../../core/sections';
import type { Rule } from '../../../core/types';
import { anyOf } from '../../../language/words';
import { invariantsOf } from '../facts';
import { statefulSections } from '../facts/sections';
import { finishedSection } from './support';

const SIDES = [
  {
    id: 'positive-invariants',
    opposite: 'negative',
    message: 'No invariant here says what must hold. Add one that is always true once the plan is done.',
  },
  {
    id: 'negative-invariants',
    opposite: 'positive',
    message:
      'No invariant here rules anything out. Add what must never happen, such as a report causing a second start-up.',
  },
] as const;
/** A list of negative invariants may name the faults themselves: "A mirror writes the queue". */
const FAULT = anyOf(
  String.raw`caus\w+|trigger\w*|leads? to|writ\w+|again|two|stale|loop\w*|echo\w*|re-?(?:start|set|init|boot|send|enter)\w*|backwards?|diverg\w+|los[et]\w*`,
);
const INVARIANTS = '## Invariants\n\n- Every basket carries its lane id.\n';

export const oneSidedInvariants: Rule = {
  id: 'stateful/one-sided-invariants',
  severity: 'warning',
  kinds: ['stateful'],
  wording: true,
  summary: 'The invariants say both what must always hold and what must never happen.',
  why: 'A loop breaks no positive invariant: everything that should happen does, only too often. The two kinds may share one list or one sentence. Wording that can be read both ways, such as "exactly one", counts for either, and so does a clause that was not read whole.',
  example: { bad: INVARIANTS, good: `${INVARIANTS}- A heartbeat never empties the basket.\n` },
  *check(context) {
    for (const { id, opposite, message } of SIDES) {
      const section = finishedSection(context, id);
      const sections = statefulSections(context, id);
      const own = invariantsOf(context).filter((invariant) => sections.some((outer) => contains(outer, invariant)));
      if (!section || own.length === 0 || own.some(({ polarity }) => polarity !== opposite)) continue;
      const isShared = SIDES.every((side) => statefulSections(context, side.id).includes(section));
      const listsFaults =
        /\bnever\b/i.test(section.heading?.inline.text ?? '') || own.some(({ text }) => FAULT.test(text));
      // Under a heading of their own, promises may be put with a "no": "The board never lags."
      if (isShared || (opposite === 'negative' ? own.every(({ text }) => FAULT.test(text)) : !listsFaults))
        yield { span: headingSpan(section), message };
    }
  },
};
