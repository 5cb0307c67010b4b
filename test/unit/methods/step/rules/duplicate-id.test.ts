import { expect, it } from 'vitest';
import { duplicateId as rule } from '../../../../../shared/methods/step/rules/duplicate-id';
import { sampleBlock, sampleIndex, samplePlan } from '../../../../../shared/methods/step/rules/support/samples';
import { checkDiagnostics, checkFix } from '../../../../support/rules';

it('renumbers the copy', () => {
  checkFix(rule, samplePlan({}, {}), samplePlan({}, { id: '02-drop-fax' }));
});

it('blames the block whose heading does not fit the id', () => {
  checkDiagnostics(rule, samplePlan({ id: '«02-b»' }, { id: '02-b' }).replace('<intro>', '## Step 1: A\n<intro>'));
});

it('sees the other parts', () => {
  const files = { 'plans/index.md': sampleIndex('- a.md\n- plan.md'), 'plans/a.md': sampleBlock() };
  const [finding] = checkDiagnostics(rule, sampleBlock({ id: '«01-drop-fax»' }), { files });
  expect(finding.related).toMatchObject([{ file: 'plans/a.md', line: 1 }]);
});
