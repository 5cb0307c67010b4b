import type { Rule } from '../../engine/types';
import { headingSpan } from '../../facts/sections';
import { invariantsOf } from '../../facts/stateful';
import { finishedSection } from '../../facts/stateful/mentions';
import { statefulSections } from '../../facts/stateful/sections';
import { contains } from '../../plan/spans';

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
const NO_ANSWER =
  /^(?:none|n\/a|not applicable|nothing)(?:\.?$| (?:needed|known|so far|yet|identified|beyond|in particular))/i;
const INVARIANTS = '## Invariants\n\n- Every basket carries its lane id.\n';

export const oneSidedInvariants: Rule = {
  id: 'stateful/one-sided-invariants',
  severity: 'warning',
  kinds: ['stateful'],
  wording: true,
  summary: 'The invariants say both what must always hold and what must never happen.',
  why: 'A loop breaks no positive invariant: everything that should happen does, only too often. The two kinds may share one list or one sentence. Wording that can be read both ways, such as "exactly one", counts for either.',
  example: { bad: INVARIANTS, good: `${INVARIANTS}- A heartbeat never empties the basket.\n` },
  *check(context) {
    for (const { id, opposite, message } of SIDES) {
      const section = finishedSection(context, id);
      if (!section) continue;
      const sections = statefulSections(context, id);
      const own = invariantsOf(context).filter((invariant) => sections.some((outer) => contains(outer, invariant)));
      // Under "What must never happen", the items describe the faults themselves.
      const listsFaults = opposite === 'positive' && /\bnever\b/i.test(section.heading?.inline.text ?? '');
      const isWanting = own.every(
        ({ polarity, text }) => NO_ANSWER.test(text) || (polarity === opposite && !listsFaults),
      );
      if (own.length > 0 && isWanting) yield { span: headingSpan(section), message };
    }
  },
};
