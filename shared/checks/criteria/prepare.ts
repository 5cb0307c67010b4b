import { counted, listed } from '../../base/quote';
import { around } from '../../base/spans';
import type { PlanStep } from '../../core/steps';
import type { PlanContext } from '../../core/types';
import { wholePlan } from '../../core/whole-plan';
import { positionAt } from '../../document/lines';
import { isTicked } from '../../document/tasks';
import { progressOf } from '../../records/ticks/progress';
import { type Unit, unitsOf } from '../tasks/units';
import { closingsOf } from '../tasks/units/closing';
import { readStated } from './expected';
import { readCriterion } from './read';
import { criteriaOf } from './stated';
import type { PreparedStep, Setting } from './types';

/** Reads the criteria of a step or task. Nothing is run. */
export function prepareUnit(context: PlanContext, unit: Unit, setting: Setting): PreparedStep {
  return unit.step ? prepareStep(context, unit.step, setting) : prepareTask(unit, setting);
}

function prepareTask(unit: Unit, setting: Setting): PreparedStep {
  const { file, id, title, state } = unit;
  const { criteria, unchecked } = criteriaOf(unit);
  const lineOf = ({ start }: { start: number }): number => positionAt(file.plan, start).line;
  const lines = [...new Set(unchecked.map(lineOf))].map(String);
  return {
    path: file.path,
    id,
    title,
    type: 'task',
    isMarkedDone: state === 'done' || unit.form === 'closing',
    criteria: criteria.map((stated, index) => ({
      address: stated.address,
      boxTicked: stated.boxTicked ?? false,
      text: stated.text,
      line: lineOf(stated),
      ...readStated(file.plan, stated, criteria.slice(index + 1), setting),
    })),
    unchecked:
      lines.length > 0
        ? `Not checked, for want of a command with a result: ${counted(lines.length, 'line')} (${listed(lines)}).`
        : undefined,
    addresses: criteria.map(({ address }) => address),
  };
}

function prepareStep(context: PlanContext, step: PlanStep, { posixShell }: Setting): PreparedStep {
  const { file, id, title } = step;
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

/** The step or task that an id or a number names. */
export function findUnit(context: PlanContext, name: string): Unit | undefined {
  const units = [...unitsOf(context), ...closingsOf(context)];
  const named = units.filter(({ id }) => id.toLowerCase() === name.toLowerCase());
  const byId = named.find(({ file }) => file.plan === context.plan) ?? named[0];
  return byId ?? (/^\d+$/.test(name) ? units.find(({ step }) => step?.number === Number(name)) : undefined);
}
