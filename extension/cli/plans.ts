import { analyse } from '../../shared/engine/check';
import type { PlanContext } from '../../shared/engine/types';
import { type PlanStep, wholePlan } from '../../shared/facts/step';
import { listed } from '../../shared/rules/quote';
import { findStep } from '../../shared/verify/prepare';
import { relativePath } from '../node/paths';
import type { Project } from '../node/project';
import { readTextFile } from '../node/text-file';
import { type Arguments, CommandError, type Option } from './command';
import { type Failures, findTargets } from './targets';

export const FORMATS = ['text', 'json'] as const;
export const FORMAT_OPTION: Option = { choices: FORMATS, description: 'The output (default: text)' };

/** The plans that the operands stand for. A plan in several files counts once. */
export function findPlans(args: Arguments, project: Project, failures: Failures): PlanContext[] {
  const plans = new Map<string, PlanContext>();
  const operands = args.operands.length > 0 ? args.operands : [project.root];
  for (const { file, named } of findTargets(operands, args, project, failures)) {
    const name = relativePath(project.root, file);
    try {
      const input = project.inputFor(file, readTextFile(file).text);
      const { context, detection, plan } = analyse(input);
      // Whoever names a file with tasks wants them counted, plan or not.
      const found =
        context ?? (named && plan().tasks.length > 0 ? analyse({ ...input, kind: 'generic' }).context : undefined);
      if (found) plans.set(found.kind === 'step' ? wholePlan(found).root.path : found.path, found);
      else if (named) failures.add(name, `not a plan: ${detection.reason}`);
    } catch (error) {
      failures.add(name, error);
    }
  }
  return [...plans.values()];
}

export function namedStep(context: PlanContext, name: string): PlanStep {
  const step = findStep(context, name);
  if (step) return step;
  const ids = wholePlan(context).steps.map(({ id }) => id);
  const known = ids.length > 0 ? `Its steps are ${listed(ids)}.` : 'It has no steps.';
  throw new CommandError(`${context.path} has no step "${name}". ${known}`);
}
