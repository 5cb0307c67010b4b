import { absence } from '../../../checks/structure/absence';
import { headingSpan } from '../../../core/sections';
import type { Rule } from '../../../core/types';
import { proofOf } from '../facts/proof';
import { addLabel } from './add-label';
import { finishedSection } from './hollow-section';

export const proofWithoutBudget: Rule = {
  id: 'ecosystem/proof-without-budget',
  severity: 'warning',
  kinds: ['ecosystem'],
  summary: 'The proof has a budget.',
  why: 'Without a limit on time or effort, a proof that takes a day of coaxing still passes. The budget needs a figure: "fast" is none. A limit on something else, or a budget in the verification section, gets advice only.',
  example: {
    bad: '## Definition of done\n\nRun `npm run proof:drift`.\n',
    good: '## Definition of done\n\nRun `npm run proof:drift`. It passes twice in a row, in under two minutes.\n',
  },
  *check(context) {
    const [section, { budget, mayHoldBudget }] = [finishedSection(context, 'definition-of-done'), proofOf(context)];
    if (!section || budget) return;
    yield {
      span: headingSpan(section),
      fixes: addLabel(context, 'definition-of-done.budget', 'time and number of runs', section),
      ...absence(
        !mayHoldBudget,
        'The proof has no budget. Add a line such as "Budget: 5 minutes a run, 3 passes out of 3".',
      ),
    };
  },
};
