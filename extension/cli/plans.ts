import type { PlanContext } from '../../shared/core/types';
import { listed } from '../../shared/base/quote';
import { findUnit } from '../../shared/checks/criteria/prepare';
import { distinctPlans } from '../node/distinct-plans';
import type { Project } from '../node/project';
import { type Arguments, CommandError, type Option } from './command';
import { type Failures, findTargets } from './targets';
import { type Unit, unitsOf } from '../../shared/checks/tasks/units';

export const FORMATS = ['text', 'json'] as const;
export const FORMAT_OPTION: Option = { choices: FORMATS, description: 'The output (default: text)' };

/** The plans that the operands stand for. A plan in several files counts once. */
export function findPlans(args: Arguments, project: Project, failures: Failures): PlanContext[] {
  const operands = args.operands.length > 0 ? args.operands : [project.root];
  const targets = findTargets(operands, args, project, failures);
  return distinctPlans(project, targets, (name, cause) => failures.add(name, cause));
}

export function namedUnit(context: PlanContext, name: string): Unit {
  const unit = findUnit(context, name);
  if (unit) return unit;
  const ids = unitsOf(context).map(({ id }) => id);
  const noun = context.method.isTagged ? 'step' : 'task';
  const known = ids.length > 0 ? `Its ${noun}s are ${listed(ids)}.` : `It has no ${noun}s.`;
  throw new CommandError(`${context.path} has no ${noun} "${name}". ${known}`);
}
