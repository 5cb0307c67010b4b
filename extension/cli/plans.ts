import type { PlanContext } from '../../shared/core/types';
import { listed } from '../../shared/base/quote';
import { findStep } from '../../shared/checks/criteria/prepare';
import { distinctPlans } from '../node/distinct-plans';
import type { Project } from '../node/project';
import { type Arguments, CommandError, type Option } from './command';
import { type Failures, findTargets } from './targets';
import type { PlanStep } from '../../shared/core/steps';
import { wholePlan } from '../../shared/core/whole-plan';

export const FORMATS = ['text', 'json'] as const;
export const FORMAT_OPTION: Option = { choices: FORMATS, description: 'The output (default: text)' };

/** The plans that the operands stand for. A plan in several files counts once. */
export function findPlans(args: Arguments, project: Project, failures: Failures): PlanContext[] {
  const operands = args.operands.length > 0 ? args.operands : [project.root];
  const targets = findTargets(operands, args, project, failures);
  return distinctPlans(project, targets, (name, cause) => failures.add(name, cause));
}

export function namedStep(context: PlanContext, name: string): PlanStep {
  const step = findStep(context, name);
  if (step) return step;
  const ids = wholePlan(context).steps.map(({ id }) => id);
  const known = ids.length > 0 ? `Its steps are ${listed(ids)}.` : 'It has no steps.';
  throw new CommandError(`${context.path} has no step "${name}". ${known}`);
}
