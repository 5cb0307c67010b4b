import { expect, it } from 'vitest';
import { excusedFailure as rule } from '../../../../../shared/methods/step/rules/excused-failure';
import { samplePlan } from '../../../../../shared/methods/step/rules/support/samples';
import { findingsOf } from '../../../../support/rules';

const findingsFor = (intro) => findingsOf(rule, samplePlan({ intro }));

it.each([
  '`npm run lint` shows no new warnings.',
  '`npm run build` adds no new errors.',
  'Pre-existing warnings can be ignored.',
  'The 3 existing lint errors are out of scope.',
  'The tests pass, except for the known failures.',
  '`pytest` passes (2 pre-existing failures).',
  'The remaining type errors are pre-existing.',
  'Warnings are acceptable.',
  'Only new warnings count.',
  'The tests pass, ignoring the warnings that were already there.',
  '`npm test` passes with 2 tests skipped.',
  'The build gives at most 5 warnings.',
  '`npm run build` → 0 errors, 4 warnings.',
  'The warning count does not increase.',
  'The build will fail until step 3.',
  'The importer will not start after this commit; step 3 repairs it.',
  'Warnings that were there before this plan may stay.',
  'Ignore pre-existing lint warnings in src/legacy.',
  'tflint reports no new problems.',
  'We can live with the deprecation warnings for now.',
  "Type errors in untouched files are someone else's problem.",
  'Warnings in files you did not touch can stay.',
  "Don't worry about the existing warnings.",
  'Tests that already fail on main may be left as they are.',
  'There are 3 pre-existing test failures; ignore them.',
])('reports: %s', (intro) => {
  expect(findingsFor(intro)).toHaveLength(1);
});

it.each([
  'Pre-existing problems are not exempt.',
  '"Pre-existing" is no excuse.',
  'There is no pre-existing exemption.',
  'The bar is a state, not "no new warnings".',
  'The bar is 0/0 now, not merely no new warnings.',
  'Zero warnings, even if the warnings are pre-existing.',
  'Fix the 3 pre-existing warnings in src/a.ts.',
  'No warnings are allowed.',
  'Warnings should stay at 0.',
  'Warnings are not acceptable.',
  'Warnings are failures and no skipped tests are allowed.',
  'Never ignore pre-existing warnings.',
  'The logs show no new errors for an hour.',
  'Validation errors are expected for an empty form.',
  'Without this order the build will fail until the import is gone.',

  'The existing tests should stay green.',
  'Main currently has 14 pre-existing warnings. Step 1 clears them.',
  'No new warnings is too low a bar.',
  'Zero new warnings and zero old ones.',
  'We cannot live with warnings, not even old ones.',
  'A warning that was already there counts like any other.',
  'The old client prints a warning until step 3 deletes it.',
  'The retired importer will not start after this commit.',
])('accepts: %s', (intro) => {
  expect(findingsFor(intro)).toEqual([]);
});

it.each([
  ['Tests pass except test/legacy.test.ts', 1],
  ['Most tests pass', 1],
  ['The build succeeds with warnings', 1],
  ['Type errors are down from 40 to 12', 1],
  ['The tests that passed before still pass', 0],
  ['Warnings go from 14 to 0', 0],
  ['`npm run lint` passes with warnings treated as errors', 0],
  ['`grep -r fax test` finds nothing except the changelog', 0],
  ['The build succeeds (the two image warnings were already there)', 1],
])('finds a reservation in a criterion: %s', (criterion, count) => {
  expect(findingsOf(rule, samplePlan({ success: `- [ ] ${criterion}` }))).toHaveLength(count);
});
