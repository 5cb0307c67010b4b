import { prepareUnit } from '../../../../shared/checks/criteria/prepare';
import { contextOf } from '../../../support/rules';
import { block, planOf } from '../../methods/step/authoring/support';
import { unitsOf } from '../../../../shared/checks/tasks/units';

export function stepWith(criteria, posixShell = true) {
  const context = contextOf(planOf(block('01-a', { criteria })), { kind: 'step', path: 'plan.md' });
  return prepareUnit(context, unitsOf(context)[0], { posixShell });
}

export const read = (criterion, posixShell = true) => stepWith([criterion], posixShell).criteria[0];
