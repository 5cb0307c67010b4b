import { it } from 'vitest';
import { proofWithoutBudget } from '../../../../../shared/methods/ecosystem/rules/proof-without-budget';
import { checkDiagnostics } from '../../../../support/rules';

const plan = (text) => `## «Definition of done»\n\n${text}\n`;

it.each([
  'Budget: 90 s.',
  'It finishes within five minutes.',
  'Budget: 3 attempts.',
  '**Budget**\n\n- Replay: 2 min',
  '| Step | Time |\n|-|-|\n| Replay | 2 min |',
  '### Budget\n\nTen minutes.',
  'It must not take longer than an hour.',
  'A run costs at most $2.',
  'Allow 10 minutes.',
])('accepts %j', (text) => {
  checkDiagnostics(proofWithoutBudget, plan(text).replace(/[«»]/g, ''));
});

it.each(['Run `make drill`.', 'Budget: reasonable.', 'Set the clock back 30 minutes and run `make drill` twice.'])(
  'reports %j',
  (text) => {
    checkDiagnostics(proofWithoutBudget, plan(text));
  },
);
