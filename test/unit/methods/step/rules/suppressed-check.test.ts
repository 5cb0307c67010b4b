import { expect, it } from 'vitest';
import { suppressedCheck as rule } from '../../../../../shared/methods/step/rules/suppressed-check';
import { samplePlan } from '../../../../../shared/methods/step/rules/support/samples';
import { checkDiagnostics, findingsOf } from '../../../../support/rules';

const inAction = (text) => findingsOf(rule, samplePlan({ actions: `- action: ${text}` }));
const inIntro = (intro) => findingsOf(rule, samplePlan({ intro }));

it.each([
  'Add `// @ts-ignore` above the call in src/a.ts',
  'Change `it(` to `it.skip(` in a.test.ts',
  'Replace `it(` with `xit(` in a.spec.js',
  'Delete the import and add `# noqa: F401` to the next line',
  'Mark test_retry with @pytest.mark.xfail',
  'Annotate parse() with #[allow(dead_code)]',
  'Add `# type: ignore` so that mypy does not complain',
  'Add `//nolint:errcheck` to the line that is not checked',
  'Set "strict": false in tsconfig.json',
  'Set `strictNullChecks` to `false` in tsconfig.json',
  'Turn off the no-unused-vars rule in .eslintrc.json',
  'Disable the failing checkout test',
  'Take test/a.test.js out of the test script until it passes again',
  'Comment out the two assertions in a_test.go',
  'Skip the flaky upload spec for now',
  'Suppress the deprecation warnings in pytest.ini',
  'Lower the coverage threshold to 60 in jest.config.js',
  'Add src/legacy to .eslintignore',
  'Commit with `git commit --no-verify`',
  'Append `|| true` to the lint script in package.json',
  'Fix the build by adding @ts-nocheck to src/a.ts',
  'Delete the failing tests in test/fax/',
  'Add `# tflint-ignore: unused` above the variable in main.tf',
  'Add `//lint:ignore SA1019` above the call in main.go',
  'Remove the import and silence the resulting warning',
  'Downgrade `no-unused-vars` from error to warn in .eslintrc.json',
  'Add src/legacy/ to the `ignores` array in eslint.config.js',
  'Exclude src/legacy from tsconfig.json so that tsc passes',
  'Delete the assertions that no longer pass',
  'Disable the CS0618 warning in Api.csproj',
  'Give the failing test the `@Disabled` annotation',
  'Add `# type: ignore` to the import of the generated client',
  'Add `@ts-ignore` in src/a.ts where it fails to compile',
])('reports the action: %s', (text) => {
  expect(inAction(text)).toHaveLength(1);
});

it.each([
  'Remove the three `@ts-ignore` comments from src/a.ts',
  'Change `it.skip(` to `it(` in a.test.ts',
  'Replace `# type: ignore` with a cast in a.py',
  'Run `grep -rn eslint-disable src`',
  'Fix the type error in src/a.ts without adding @ts-ignore',
  'Set "strict": true in tsconfig.json',
  'Change "strict": false to true in tsconfig.json',
  'Disable the test account in staging',
  'Disable the fax cron job before the tests run',
  'Replace the offset with `cursor.skip(10)` in src/list.js',
  'Delete the tests of the fax module in test/fax/',
  'Hide the warning banner in src/App.vue',
  'Enable the `@typescript-eslint/ban-ts-comment` rule so that @ts-ignore fails the lint',
  'Run `npm test` and confirm that no test is skipped',
  'Skip the header row in test/import.js',
  'Take out the `# noqa` comments in app/models.py',
  'Lift the `#[allow(dead_code)]` from src/lib.rs',
  'Swap `@Ignore` for `@Test` in UserTest.java',
  'Add `.skip(offset)` to the query in src/list.ts',
  'Add `coverage/` to the `ignores` array in eslint.config.js',
  'Set the firewall rule allow-ssh to off',
  'Turn off the A/B test checkout-v2',
  'Hide the low-stock warning in src/Cart.tsx',
  'Add `@ignore` to the role field in schema.prisma',
  'Mute the ClockSkew warning in Grafana',
  'Move the `ignorePatterns` to the `ignores` array in eslint.config.js',
])('accepts the action: %s', (text) => {
  expect(inAction(text)).toEqual([]);
});

it.each([
  'If the linter complains, add an eslint-disable comment.',
  'It is fine to skip the slow tests.',
  'Temporarily use @ts-ignore where types break.',
])('reports the prose: %s', (intro) => {
  expect(inIntro(intro)).toHaveLength(1);
});

it.each([
  'Never add eslint-disable, @ts-ignore or .skip; fix the cause.',
  'Using `# noqa` is forbidden.',
  'Do not skip tests, silence warnings, or use @ts-ignore.',
  'Suppressing a warning fails the block.',
  'Adding `#[allow(...)]` or `#[ignore]` counts as a failed step.',
  'The module holds 14 `@ts-ignore` comments today.',
  'Fix the cause rather than adding @ts-ignore.',
  '\nForbidden:\n- Adding `eslint-disable`\n- Skip tests\n',
  'No workarounds (e.g. adding `# noqa`).',
  'Fix root causes; adding `@ts-ignore` or marking a test `.skip` makes the step fail.',
  'All tests pass and none may be skipped.',
  'Skip a test and the block has failed.',
  'Use of `@ts-ignore` means the step is rejected.',
  'The file carries an eslint-disable for now.',
  'Ignore no warning.',
])('accepts the prose: %s', (intro) => {
  expect(inIntro(intro)).toEqual([]);
});

it('marks the suppression', () => {
  checkDiagnostics(rule, samplePlan({ actions: '- action: Add `«@ts-ignore»` to src/a.ts' }));
});
