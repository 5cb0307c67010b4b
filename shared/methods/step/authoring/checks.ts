import type { PlanContext } from '../../../core/types';
import { projectChecks } from '../../../checks/commands/facts';
import { wholePlan } from '../../../core/whole-plan';

/** The checks that a new step must pass: those that the mission names, if the project has them or other steps do. */
export function checkCommands(context: PlanContext): string[] {
  const { mission, steps } = wholePlan(context);
  const real = context.workspace ? projectChecks(context.workspace).map(({ command }) => command) : [];
  const required = steps
    .flatMap(({ block }) => block.criteria)
    .filter(({ words }) => /\b(?:0|no|zero) (?:errors|warnings)\b/i.test(words.inline.prose))
    .flatMap(({ words }) => words.inline.code.map(({ text }) => text));
  const named = mission?.content.inline.text ?? '';
  return [...new Set([...required, ...real])].filter((command) => named.includes(command));
}
