import { wholePlan } from '../../../shared/facts/step';
import { prepareStep } from '../../../shared/verify/prepare';
import { contextOf } from '../../support/rules';
import { block, planOf } from '../authoring/support';

export function stepWith(criteria, posixShell = true) {
  const context = contextOf(planOf(block('01-a', { criteria })), { kind: 'step', path: 'plan.md' });
  return prepareStep(context, wholePlan(context).steps[0], posixShell);
}

export const read = (criterion, posixShell = true) => stepWith([criterion], posixShell).criteria[0];
