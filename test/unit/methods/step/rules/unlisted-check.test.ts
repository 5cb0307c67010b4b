import { expect, it } from 'vitest';
import { unlistedCheck as rule } from '../../../../../shared/methods/step/rules/unlisted-check';
import { samplePlan } from '../../../../../shared/methods/step/rules/support/samples';
import { checkDiagnostics } from '../../../../support/rules';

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

it('takes a build that only compiles and a type check for one check', () => {
  const project = (build) => ({
    files: { 'package.json': JSON.stringify({ scripts: { build, typecheck: 'tsc --noEmit', test: 'node --test' } }) },
  });
  const plan = planWith('`npm run typecheck` and `npm test`');
  checkDiagnostics(rule, plan, project('tsc -p tsconfig.json'));
  checkDiagnostics(rule, plan.replace('<mission>', '«<mission>»'), project('tsc && vite build'));
});
