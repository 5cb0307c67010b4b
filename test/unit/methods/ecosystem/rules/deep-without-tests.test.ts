import { it } from 'vitest';
import { deepWithoutTests } from '../../../../../shared/methods/ecosystem/rules/deep-without-tests';
import { checkDiagnostics } from '../../../../support/rules';

const plan = (text) => `## «Workstream A: Clock (deep)»\n\n${text}\n`;

it.each([
  'Tests: drift, reboot.',
  '### Tests\n\n- Drift.',
  'A new spec covers drift.',
  'See `clock_test.go`.',
  'It is verified by replaying May.',
  'Edit it.\n\n## Verification\n\n- Workstream A: replay May.',
])('accepts %j', (text) => {
  checkDiagnostics(deepWithoutTests, plan(text).replace(/[«»]/g, ''));
});

it.each([
  "Check the reply's time and set the clock.",
  'Tests: TBD',
  'No tests are needed.',
  'Edit it.\n\n## Verification\n\n- Run everything.',
])('reports %j', (text) => {
  checkDiagnostics(deepWithoutTests, plan(text));
});
