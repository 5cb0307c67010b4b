import type { PlanContext } from '../engine/types';
import { type PlanStep, wholePlan } from '../facts/step';
import { positionAt } from '../plan/lines';
import { isTicked } from '../plan/tasks';
import { progressOf } from '../progress';
import { readCriterion } from './read';
import type { PreparedStep } from './types';

/** Reads a step's criteria. Nothing is run. */
export function prepareStep(context: PlanContext, step: PlanStep, posixShell: boolean): PreparedStep {
  const { file, id, number, title } = step;
  const { steps } = progressOf({ ...file, ownFiles: undefined });
  const criteria = steps.find((progress) => progress.step === step.block)?.criteria ?? [];
  return {
    path: file.path,
    id,
    number,
    title,
    type: step.type ?? wholePlan(context).type,
    criteria: criteria.map(({ entry, address }) => ({
      address,
      boxTicked: isTicked(entry.box),
      text: entry.words.inline.text,
      line: positionAt(file.plan, entry.start).line,
      ...readCriterion(file.plan, entry.words, posixShell),
    })),
    addresses: steps.flatMap((progress) => progress.criteria.map(({ address }) => address)),
  };
}

/** The step that an id or a number names. */
export function findStep(context: PlanContext, name: string): PlanStep | undefined {
  const { steps, ownSteps } = wholePlan(context);
  const byId = [...ownSteps, ...steps].find(({ id }) => id === name);
  return byId ?? (/^\d+$/.test(name) ? steps.find(({ number }) => number === Number(name)) : undefined);
}
