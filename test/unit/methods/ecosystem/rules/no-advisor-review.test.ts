import { it } from 'vitest';
import { noAdvisorReview } from '../../../../../shared/methods/ecosystem/rules/no-advisor-review';
import { checkDiagnostics } from '../../../../support/rules';

const plan = (text) => `# «Plan»\n\n${text}\n`;

it.each([
  '## Advisor review\n\nIt found a missing rollout.',
  'An independent reviewer read the draft.',
  'The advisor caught the missing rollout.',
])('accepts %j', (text) => {
  checkDiagnostics(noAdvisorReview, plan(text).replace(/[«»]/g, ''));
});

it.each(['Sync the clocks.', 'There has been no independent review yet.'])('reports %j', (text) => {
  checkDiagnostics(noAdvisorReview, plan(text));
});
