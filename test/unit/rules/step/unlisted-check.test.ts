import { expect, it } from 'vitest';
import { unlistedCheck as rule } from '../../../../shared/rules/step/unlisted-check';
import { samplePlan } from '../../../../shared/rules/step/support/samples';
import { checkDiagnostics } from '../../../support/rules';

const files = { 'package.json': '{"scripts":{"lint":"eslint .","test":"node --test"}}' };
const planWith = (checks) => samplePlan().replace('`npm test` must', `${checks} must`);

it('names the script that the mission leaves out', () => {
  const [finding] = checkDiagnostics(rule, samplePlan().replace('<mission>', '«<mission>»'), { files });
  expect(finding.message).toContain('`npm run lint`');
});

it.each(['`npx eslint .` and `npm test`', '`cd web && npm test`', '`pytest`', '`npm run verify` and `npm test`'])(
  'accepts %s',
  (checks) => {
    checkDiagnostics(rule, planWith(checks), { files });
  },
);
