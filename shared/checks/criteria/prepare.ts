import type { PlanContext } from '../../core/types';
import { positionAt } from '../../document/lines';
import { around } from '../../base/spans';
import { isTicked } from '../../document/tasks';
import { progressOf } from '../../records/ticks/progress';
import { readCriterion } from './read';
import type { PreparedStep } from './types';
import type { PlanStep } from '../../core/steps';
import { wholePlan } from '../../core/whole-plan';

/** Reads a step's criteria. Nothing is run. */
export function prepareStep(context: PlanContext, step: PlanStep, posixShell: boolean): PreparedStep {
  const { file, id, number, title } = step;
  const { steps } = progressOf({ ...file, ownFiles: undefined });
  const criteria = steps.find((progress) => progress.step === step.block)?.criteria ?? [];
  const owners = new Set(
    step.block.parts
      .flatMap(({ name, strayLines }) => (name === 'success' ? strayLines : []))
      .filter(({ start }) => !around(file.plan.comments, start))
      .map(({ start }) =>
        Math.max(
          0,
          criteria.findLastIndex(({ entry }) => entry.start < start),
        ),
      ),
  );
  return {
    path: file.path,
    id,
    number,
    title,
    type: step.type ?? wholePlan(context).type,
    criteria: criteria.map(({ entry, address }, index) => ({
      address,
      boxTicked: isTicked(entry.box),
      text: entry.words.inline.text,
      line: positionAt(file.plan, entry.start).line,
      ...readCriterion(file.plan, entry.words, posixShell),
      ...(owners.has(index) && { forPerson: 'The code or text beside it is no criterion, and was not run or read.' }),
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
