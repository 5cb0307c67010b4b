import { it } from 'vitest';
import { blockId as rule } from '../../../../../shared/methods/step/rules/block-id';
import { samplePlan } from '../../../../../shared/methods/step/rules/support/samples';
import { checkDiagnostics, checkFix } from '../../../../support/rules';

it.each([
  ['1-drop-fax', '01-drop-fax'],
  ['07_DropFax', '07-drop-fax'],
  ['drop fax', '01-drop-fax'],
  ['02-café--menu-', '02-cafe-menu'],
  ['', '01-step'],
])('repairs "%s" to %s', (id, repaired) => {
  checkFix(rule, samplePlan({ id }), samplePlan({ id: repaired }));
});

it('adds a missing id', () => {
  checkFix(rule, samplePlan().replace(/ id=".*"/, ''), samplePlan({ id: '01-step' }));
});

it('accepts numbers in any order', () => {
  checkDiagnostics(rule, samplePlan({ id: '20-b' }, { id: '00-1' }, { id: '20-a' }));
});
