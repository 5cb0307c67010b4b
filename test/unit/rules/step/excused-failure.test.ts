import { expect, it } from 'vitest';
import { excusedFailure as rule } from '../../../../shared/rules/step/excused-failure';
import { samplePlan } from '../../../../shared/rules/step/support/samples';
import { findingsOf } from '../../../support/rules';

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
  'Warnings that were there before this plan may stay.',
  'Ignore pre-existing lint warnings in src/legacy.',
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
  'The red tests will fail until the function exists.',
  'The existing tests should stay green.',
])('accepts: %s', (intro) => {
  expect(findingsFor(intro)).toEqual([]);
});
