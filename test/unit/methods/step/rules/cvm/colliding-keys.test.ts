import { expect, it } from 'vitest';
import { collidingKeys as rule } from '../../../../../../shared/methods/step/rules/cvm/colliding-keys';
import { samplePlan } from '../../../../../../shared/methods/step/rules/support/samples';
import { checkDiagnostics, checkFix, findingsOf } from '../../../../../support/rules';

const planWith = (...tests) => samplePlan({ actions: tests.map((text) => `- test: ${text}`).join('\n') });

it('tells a collision in every version from one after the cut', () => {
  const long = 'a renewal is refused with an error when the loan is';
  expect(findingsOf(rule, planWith('删除文件', '创建文件'))).toMatchObject([{ severity: 'error' }]);
  expect(findingsOf(rule, planWith(`${long} late`, `${long} lost`))).toMatchObject([{ severity: 'info' }]);
});

it('numbers the second test', () => {
  checkFix(rule, planWith('a < 1', 'a = 1'), planWith('a < 1', '(2) a = 1'));
});

it('lets actions and different blocks share a key', () => {
  checkDiagnostics(rule, samplePlan({ actions: '- action: a\n- action: a' }));
  checkDiagnostics(rule, samplePlan({ actions: '- test: a' }, { id: '02-b', actions: '- test: a' }));
});
