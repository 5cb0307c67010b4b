import type { PlanContext } from '../engine/types';
import { type PlanStep, wholePlan } from '../facts/step';
import { positionAt } from '../plan/lines';
import { progressOfSteps } from '../progress/status';
import { readCriterion } from './read';
import type { PreparedStep } from './types';

/** Reads a step's criteria. Nothing is run. */
export function prepareStep(context: PlanContext, step: PlanStep, posixShell: boolean): PreparedStep {
  const { file, id, number, title } = step;
  const { steps } = progressOfSteps(context);
  const criteria = steps.get(step)?.criteria ?? [];
  return {
    path: file.path,
    id,
    number,
    title,
    type: step.type ?? wholePlan(context).type,
    criteria: criteria.map(({ entry, address, state }) => ({
      address,
      state,
      text: entry.words.inline.text,
      line: positionAt(file.plan, entry.start).line,
      ...readCriterion(file.plan, entry.words, posixShell),
    })),
    addresses: [...steps]
      .filter(([other]) => other.file === file)
      .flatMap(([, progress]) => progress.criteria.map(({ address }) => address)),
  };
}

/** The step that an id or a number names. */
export function findStep(context: PlanContext, name: string): PlanStep | undefined {
  const { steps, ownSteps } = wholePlan(context);
  const byId = [...ownSteps, ...steps].find(({ id }) => id === name);
  return byId ?? (/^\d+$/.test(name) ? steps.find(({ number }) => number === Number(name)) : undefined);
}
