import { expect, it } from 'vitest';
import { successOmitsCheck as rule } from '../../../../../shared/methods/step/rules/success-omits-check';
import { CHECK, samplePlan } from '../../../../../shared/methods/step/rules/support/samples';
import { checkDiagnostics, checkFix, findingsOf } from '../../../../support/rules';

const BUILD = '- [ ] `npm run build` exits 0 with 0 errors / 0 warnings';
const both = `${CHECK}\n${BUILD}`;
const planWith = (success, extra = '') =>
  samplePlan({ success: both }, { id: '02-b', success })
    .replace('`npm test` must', '`npm test` and `npm run build` must')
    .replace('</mission>', `${extra}\n</mission>`);
const warnings = (text) => findingsOf(rule, text).filter(({ severity }) => severity !== 'info');

it.each([
  '- [ ] `npm run build && npm run test -- --ci` → 0/0',
  '- [ ] npm test and npm run build give 0 errors and 0 warnings',
  '- [ ] Both checks pass with no warnings',
  "- [ ] The mission's checks are at 0/0",
  '- [ ] The build and the tests pass with zero warnings',
  '- [ ] build, test: 0/0',
  '- [ ] Build ✓ Test ✓',
  '- [ ] Gates still 0/0',
  '- [ ] Neither check complains',
  '- [ ] Quality bar met',
  '- [ ] It compiles, and vitest is silent',
  '- [ ] [TODO: a check]',
  '- [ ] build/test: 0/0',
  '- [ ] `npx vite build` and `npx vitest run` → 0/0',
  '- [ ] `pnpm build` and `pnpm test` → 0/0',
  '- [ ] `npm test` and the build: 0 errors, 0 warnings',
  '- [ ] Every mission check is at 0/0',
  '- [ ] Build and tests are beyond reproach',
])('accepts: %s', (success) => {
  checkDiagnostics(rule, planWith(success));
});

it.each([
  'There is no `npm run lint`.',
  'Do not invent a lint or typecheck gate (`npm run lint`, `tsc`).',
  'The checks are `npm run build` (which runs `tsc -p .`) and `npm test` (`vitest run`).',
  'Start the app with `npm run dev`, and try one file with `npx vitest run <file>`.',
  'The slow check `npm run test:e2e` runs only in the last step.',
  'The docs site is built by `npm run build:docs`.',
  'To check a single package, use `npx vitest run packages/core`.',
  'The check `npm run lint` applies once step 2 has added it.',
  'Frontend steps also run the check `npm run lint`.',
  'Checks include `npm test` (it lints first through `npm run lint`).',
])('takes no further check from: %s', (sentence) => {
  checkDiagnostics(rule, planWith(both, sentence));
});

it.each([
  CHECK,
  `${CHECK}\n- [ ] \`grep -r fax build/\` passes with 0 matches`,
  `${CHECK}\n- [ ] The server starts without errors`,
  '- [ ] Tests: as many as before, all passing',
  `${CHECK}\n- [ ] \`npm run build:docs\` passes`,
  '- [ ] Tests pass\n- [ ] The login page loads with no console errors',
  '- [ ] The 3 new tests and all existing tests pass',
  '- [ ] `npm test` → 0/0\n- [ ] The CI workflow no longer names Node 16',
  '- [ ] `npm test` → 0/0\n- [ ] `docker build .` succeeds',
  '- [ ] `npm test` → 0/0\n- [ ] The build directory has no fax.js',
])('reports the missing build in: %s', (success) => {
  expect(warnings(planWith(success))).toMatchObject([
    { message: expect.stringContaining('`npm run build`'), related: [{ line: 2 }] },
  ]);
});

it('adds the missing check', () => {
  checkFix(rule, planWith(CHECK), planWith(both));
});

it('reports a check that no block repeats once, in the mission', () => {
  checkDiagnostics(
    rule,
    samplePlan({}, { id: '02-b' }, { id: '03-c' }).replace('`npm test` must', '`npm test` and `«npm run lint»` must'),
  );
});

it('only advises where the bar is left out', () => {
  expect(findingsOf(rule, samplePlan({ success: '- [ ] `npm test` passes' }))).toMatchObject([{ severity: 'info' }]);
});

it.each([
  '- [ ] DoD',
  '- [ ] npm ends with WARN=0 ERROR=0',
  '- [ ] Tests green, Rollup happy',
  '- [ ] G1–G2',
  '- [ ] The bundler and the tests pass',
  '- [ ] `./scripts/ci.sh` exits 0',
])('only advises where a criterion may stand for the check: %s', (success) => {
  expect(findingsOf(rule, planWith(success)).map(({ severity }) => severity)).toEqual(['info']);
});

it('takes a command that runs all the checks for them, and does not demand it', () => {
  const shortcut = 'The check `make verify` runs both.';
  checkDiagnostics(rule, planWith('- [ ] `make verify` is at 0/0', shortcut));
});

it("knows a check by the mission's name for it", () => {
  const plan = samplePlan({ success: '- [ ] Tests and style pass at 0/0' });
  checkDiagnostics(rule, plan.replace('</mission>', 'A further check is style: `npm run fmt:check`.\n</mission>'));
});

it('takes no name for a check from the end of the bullet before it', () => {
  const policy = 'Checks:\n- `npm run test` with no warnings\n- `npm run fmt:check`\n</mission>';
  const plan = samplePlan({ success: '- [ ] The tests pass without warnings' }).replace('</mission>', policy);
  expect(warnings(plan)).toMatchObject([{ message: expect.stringContaining('`npm run fmt:check`') }]);
});

const withPolicy = (policy, first, second) =>
  samplePlan({ success: `- [ ] ${first}` }, { id: '02-b', success: `- [ ] ${second}` }).replace(
    /(?<=<mission>\n).*/,
    policy,
  );

it.each([
  ['The gate is `make ci`, which runs `go vet` and `go test`, at 0/0.', '`make ci` → 0/0', 'vet and tests: 0/0'],
  ['Checks at 0/0. Backend steps: `pytest`. Frontend steps: `npm test`.', '`pytest` → 0/0', '`npm test` → 0/0'],
  ['The check is `docker compose run app pytest`, at 0/0.', '`pytest` → 0/0', 'Tests: 0/0'],
  ['The check is `./gradlew check`, at 0/0.', 'Gradle ends with no warnings', 'Verification passes'],
])('finds each step verified under: %s', (policy, first, second) => {
  checkDiagnostics(rule, withPolicy(policy, first, second));
});

it.each([
  ['`ruff check`, `ruff format --check`', '`ruff check` → 0/0', 'ruff format --check'],
  ['`composer test`, `composer stan`', '`composer test` → 0/0', 'composer stan'],
  ['`go vet`, `go build`, `go test`', 'Gates green: `go vet`, `go build`', 'go test'],
])('tells apart the checks %s', (checks, partial, missing) => {
  const plan = withPolicy(`The checks are ${checks}. No warnings.`, `${checks} → 0/0`, partial);
  expect(warnings(plan)).toMatchObject([{ message: expect.stringContaining(`leave out \`${missing}\`,`) }]);
});

it('only advises about a command that no block runs and that the mission names apart from the others', () => {
  const plan = withPolicy(
    '`npm test` must be at 0/0. Checks once used `npx jest`.',
    '`npm test` → 0/0',
    '`npm test` → 0/0',
  );
  expect(findingsOf(rule, plan)).toMatchObject([{ severity: 'info', line: 2 }]);
});

it('reads a criterion that is one long word', () => {
  expect(warnings(planWith(`- [ ] ${'a'.repeat(200_000)}`))).toHaveLength(1);
});
