import { counted, quote } from '../../base/quote';
import { progressOfUnits, type UnitProgress } from '../../checks/criteria/progress';
import { type Unit, unitAt, unitName } from '../../checks/tasks/units';
import type { PlanContext } from '../../core/types';
import { positionAt } from '../../document/lines';
import { stepPrompt } from './step-prompt';
import { taskPrompt } from './task-prompt';

export interface NextWork {
  readonly file: string;
  readonly line: number;
  readonly id: string;
  readonly title: string;
  /** Markdown that an agent with a clean context can work from. */
  readonly prompt: string;
}

/** The unfinished units that wait for nothing. The plan's marks do not know which tasks have been verified. */
function available(all: readonly UnitProgress[]): Unit[] {
  const verified = new Set(all.filter(({ done }) => done).map(({ unit }) => unit));
  const isOut = (unit: Unit): boolean => verified.has(unit) || unit.state === 'cancelled' || unit.optional;
  const isFree = ({ state, isHeld, needs }: Unit): boolean =>
    state === 'open' || (state === 'blocked' && !isHeld && needs.every(isOut));
  return all.filter(({ unit, done }) => !done && isFree(unit)).map(({ unit }) => unit);
}

/** What is optional comes last. */
export function nextUnit(context: PlanContext): Unit | undefined {
  const units = available(progressOfUnits(context).units);
  return units.find(({ optional }) => !optional) ?? units[0];
}

export function nextWork(context: PlanContext): NextWork | undefined {
  const unit = nextUnit(context);
  return unit && workOn(context, unit);
}

export function workOn(context: PlanContext, unit: Unit): NextWork {
  const { file, id, title, step, start } = unit;
  const { units } = progressOfUnits(context);
  const prompt = step ? stepPrompt(context, step, units) : taskPrompt(context, unit, units);
  return { file: file.path, line: positionAt(file.plan, start).line, id, title, prompt };
}

/** What is unfinished and is not handed out, with the reason. */
export function passedOver(context: PlanContext): { id: string; line: number; reason: string }[] {
  const { units } = progressOfUnits(context);
  const free = new Set(available(units));
  return units.flatMap(({ unit, done }) => {
    if (done || free.has(unit)) return [];
    const needed = unit.isHeld ? undefined : unit.needs.find(({ state }) => state === 'open' || state === 'blocked');
    const reason = unit.state === 'blocked' && needed ? `waits for ${unitName(needed)}` : `is marked as ${unit.state}`;
    return { id: unit.id, line: positionAt(unit.file.plan, unit.start).line, reason };
  });
}

/** "Nothing is left" is said only where that is so. */
export function whyNothingIsNext(context: PlanContext): string {
  const { plan, path, method } = context;
  const boxes = method.isTagged ? [] : plan.tasks.filter(({ done, start }) => !done && !unitAt(context, start));
  const left = [
    ...passedOver(context).map(({ id, line, reason }) => `task ${id}, line ${line}, ${reason}`),
    ...boxes
      .slice(0, 1)
      .map(
        ({ start, inline }) =>
          `${counted(boxes.length, 'open item')} read as no work, such as ${quote(inline.text)} in line ${positionAt(plan, start).line}`,
      ),
  ];
  if (left.length > 0)
    return [`No task of ${path} can be started. Passed over:`, ...left.map((line) => `  ${line}`)].join('\n');
  return progressOfUnits(context).units.length > 0 ? 'Nothing is left to do.' : 'No step or task was found.';
}
