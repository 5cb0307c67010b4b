import type { PlanContext } from '../engine/types';
import { wholePlan } from '../facts/step';

/** The checks that a new step must pass: those that the mission names and other steps require to be clean. */
export function checkCommands(context: PlanContext): string[] {
  const { mission, steps } = wholePlan(context);
  const named = new Set(mission?.content.inline.code.map(({ text }) => text));
  const required = steps
    .flatMap(({ block }) => block.criteria)
    .filter(({ words }) => /\b(?:0|no|zero) (?:errors|warnings)\b/i.test(words.inline.prose))
    .flatMap(({ words }) => words.inline.code.map(({ text }) => text));
  return [...new Set(required)].filter((command) => named.has(command));
}
