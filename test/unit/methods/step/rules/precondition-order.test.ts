import { expect, it } from 'vitest';
import { preconditionOrder as rule } from '../../../../../shared/methods/step/rules/precondition-order';
import { sampleBlock, sampleIndex, samplePlan } from '../../../../../shared/methods/step/rules/support/samples';
import { checkDiagnostics } from '../../../../support/rules';

const planWith = (intro) => samplePlan({}, { id: '02-drop-queue', intro }, { id: '03-drop-docs' });

it.each([
  'Precondition: step «3» (03-drop-docs) is complete.',
  'Preconditions: steps 1 and «3».',
  'Depends on «03-drop-docs».',
  'Depends on `«03-drop-docs»`.',
  'Depends on 01, «03».',
  'Requires TDDAB-«3».',
  'Runs after step «3».',
  'After step «3».',
  'Uses the helper created in step «3».',
  'Step «3» must be finished first.',
  'Do not start until block «03» has landed.',
  'Only once step «3» is merged.',
  '**Prerequisite:** the guide was rewritten in step «3».',
  'Precondition: step 1 is done and step «3» is merged.',
  '\nPreconditions:\n- step 1 is done\n- step «3» is done\n',
  'Precondition: step «2» is complete.',
  '**Depends on** — «03-drop-docs»',
  'deps: «03»',
  'Depends on: «3»',
  'Once step «3» is complete, drop the queue.',
  'With step «3» done, the queue can go.',
  'Before starting, make sure step «3» is done.',
  'Complete step «3» before starting this one.',
  'Cannot start before step «3» is merged.',
  'Requires the helper that step «3» adds.',
  'Must come after the new guide (step «3»).',
  'Step 2 depends on step «3».',
  'Its only precondition is step «3».',
  'Prerequisite blocks: «03-drop-docs»',
  'Drops the queue, and must run after step «3».',
  'Only start this after finishing step «3».',
  'Depends on the upgrade in step «3».',
  'Step «3» has to be live in production.',
])('reports: %s', (intro) => {
  checkDiagnostics(rule, planWith(intro));
});

it.each([
  'Precondition: step 1, so that step 3 can delete the guide.',
  'Precondition: step 1 is complete. Step 3 removes the guide.',
  '\nPrecondition: step 1\nStep 3 will remove the guide\n',
  'This is a precondition for step 3.',
  'Must run before step 3.',
  'Step 3 depends on this one.',
  'Does not depend on step 3.',
  'Independent of steps 1 and 3.',
  'Preconditions: none; the guide follows in step 3.',
  'The guide follows in step 3.',
  'The guide needs an update, which is step 3.',
  'The guide needs no change until step 3.',
  'This requires a follow-up in step 3.',
  'The guide is stale until step 3 is done.',
  'Once step 3 lands, nothing mentions the fax.',
  'Requires step 3 of the runbook.',
  'Step 2 requires a restart.',
  'Step 3 must run after this one.',
  '\nPRECONDITIONS: none\nNEXT: 03-drop-docs\n',
  'Nothing here depends on step 3.',
  'Step 3 requires step 2.',
  'Precondition: the guide still exists (it is removed in step 3).',
  'Precondition: step 1 (step 3 is not required).',
  'Prerequisite to step 3.',
  'Needs the alias to stay through step 3.',
  'Uses an alias that step 3 removes.',
  'The clean-up happens only once step 3 lands.',
  'Step 3 must be done in a separate release.',
  'Requires that step 3 is still pending.',
  'Needs step 1. Once step 3 is done, the alias is unused.',
  'The guide needs the same treatment in step 3.',
  'It follows the pattern of step 3.',
  'You run step 3 next.',
])('accepts: %s', (intro) => {
  checkDiagnostics(rule, planWith(intro));
});

it('goes by the order of the files and names the other end', () => {
  const files = { 'plans/index.md': sampleIndex('- b.md\n- a.md'), 'plans/a.md': sampleBlock() };
  const part = sampleBlock({ id: '02-drop-queue', intro: 'Depends on «01-drop-fax».' });
  const [finding] = checkDiagnostics(rule, part, { path: 'plans/b.md', files });
  expect(finding.related).toMatchObject([{ file: 'plans/a.md', line: 1 }]);
});
