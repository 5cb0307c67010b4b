import { expect, it } from 'vitest';
import { emptyTag as rule } from '../../../../../shared/methods/step/rules/empty-tag';
import { CHECK, samplePlan } from '../../../../../shared/methods/step/rules/support/samples';
import { checkDiagnostics, checkFix } from '../../../../support/rules';

it('reports empty tags and items', () => {
  checkDiagnostics(rule, samplePlan({ intro: '' }).replace('<intro>', '«<intro>»'));
  checkDiagnostics(rule, samplePlan({ actions: '- action:' }).replace('<actions>', '«<actions>»'));
  checkDiagnostics(rule, samplePlan({ success: '<!-- later -->' }).replace('<success>', '«<success>»'));
  checkFix(rule, samplePlan({ success: `${CHECK}\n- [ ]` }), samplePlan());
});

it('warns of "TBD" and leaves our placeholder to its own rule', () => {
  expect(checkDiagnostics(rule, samplePlan({ intro: '«TBD»' }))).toMatchObject([{ severity: 'warning' }]);
  checkDiagnostics(rule, samplePlan({ intro: '[TODO: what this step does]' }));
});
