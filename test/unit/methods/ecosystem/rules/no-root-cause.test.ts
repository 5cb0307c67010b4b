import { it } from 'vitest';
import { noRootCause } from '../../../../../shared/methods/ecosystem/rules/no-root-cause';
import { checkDiagnostics } from '../../../../support/rules';

const plan = (text) => `## «Context»\n\nOn 3 May 40 lockers stayed shut. ${text}\n`;

it.each([
  'The root cause was clock drift.',
  'We traced it to clock drift.',
  'The cause: clock drift.',
  'It happened because the clocks had drifted.',
  'Their clocks had drifted, so every code looked expired.',
  'It came down to clock drift.',
  '\n\n### Root cause\n\nThe clocks drift.',
  '\n\n## Root cause\n\nThe clocks drift.',
  '**Why:** the clocks drift.',
])('accepts %j', (text) => {
  checkDiagnostics(noRootCause, plan(text).replace(/[«»]/g, ''));
});

it.each([
  'Winter is coming.',
  'The root cause is still unknown.',
  'Root cause: TBD.',
  '\n\nLocked decisions: server time, because NTP was blocked.',
])('reports %j', (text) => {
  checkDiagnostics(noRootCause, plan(text));
});
