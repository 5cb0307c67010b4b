import { expect, it } from 'vitest';
import { stepSize as rule } from '../../../../../shared/methods/step/rules/step-size';
import { samplePlan } from '../../../../../shared/methods/step/rules/support/samples';
import { checkDiagnostics, findingsOf } from '../../../../support/rules';

const lines = (count, label) =>
  Array.from({ length: count }, (_, index) => `- ${label}: Delete src/${index}.js`).join('\n');

it('advises from the sixth action, and counts no tests', () => {
  checkDiagnostics(rule, samplePlan({ actions: lines(5, 'action') }));
  checkDiagnostics(rule, samplePlan({ actions: lines(6, 'action') }).replace('<actions>', '«<actions>»'));
  checkDiagnostics(rule, samplePlan({ actions: lines(9, 'test') }));
});

it('warns from the eighth action, unless it is set to advice', () => {
  const severity = (count, config?) =>
    findingsOf(rule, samplePlan({ actions: lines(count, 'action') }), { config })[0].severity;
  expect([severity(7), severity(8), severity(8, { rules: { [rule.id]: 'info' } })]).toEqual([
    'info',
    'warning',
    'info',
  ]);
});
