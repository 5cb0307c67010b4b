/** One model of a plan's work, whether it is written as tagged steps or as ordinary tasks. */

import { around, within } from '../../../base/spans';
import { perContext } from '../../../core/per-context';
import { stepName } from '../../../core/steps';
import type { PlanContext } from '../../../core/types';
import { perWholePlan, wholePlan } from '../../../core/whole-plan';
import type { Plan } from '../../../document/model';
import { doneStepsOf } from '../../../records/ticks/progress';
import { dialectIn } from '../dialects';
import { namedTasks } from '../facts/named';
import { elementTasks } from './elements';
import { headingTasks } from './headings';
import { boxTasks, rowTasks, todoTasks } from './lists';
import { awaitedIn, listedOrder } from './order';
import { plainTasks } from './plain';
import type { Found, Unit } from './types';

export type { Unit, UnitState } from './types';

/** In the order of the plan, all its files included. No two overlap, and what is no work is in none. */
export const unitsOf: (context: PlanContext) => readonly Unit[] = perWholePlan((context) =>
  context.method.isTagged ? stepUnits(context) : taskUnits(context),
);

const ownUnits = perContext((context) => unitsOf(context).filter(({ file }) => file.plan === context.plan));

/** The unit that an offset of the checked file belongs to. */
export const unitAt = (context: PlanContext, offset: number): Unit | undefined => around(ownUnits(context), offset);

/** How a message calls it: `step 2 (02-drop)` or `task T012`. */
export const unitName = ({ step, id }: Unit): string => (step ? stepName(step) : `task ${id}`);

/** Boxes and to-dos. Tasks in other forms count only in a plan that has none of these. */
export function taskCount(plan: Plan, context: PlanContext | undefined): { total: number; done: number } {
  const others =
    context && plan.tasks.length === 0 ? unitsOf(context).filter(({ step, form }) => !step && form !== 'item') : [];
  const states = [...plan.tasks.map(({ done }) => done), ...others.map(({ state }) => state === 'done')];
  return { total: states.length, done: states.filter(Boolean).length };
}

function stepUnits(context: PlanContext): Unit[] {
  const { files, steps } = wholePlan(context);
  const done = new Set(files.flatMap((file) => doneStepsOf({ ...file, ownFiles: context.ownFiles })));
  return steps.map((step) => {
    const { file, block, id, title } = step;
    const state = done.has(block) ? 'done' : 'open';
    const boxes = within(file.plan.tasks, block);
    const { start, end } = block;
    return {
      start,
      end,
      file,
      form: 'step',
      id,
      title,
      state,
      optional: false,
      needs: [],
      boxes,
      section: undefined,
      step,
    };
  });
}

function findTasks(context: PlanContext): Found[] {
  const { plan } = context;
  const dialect = dialectIn(context);
  const elements = elementTasks(plan);
  if (elements.length > 0) return elements;
  const todos = todoTasks(plan);
  if (todos.length > 0) return todos;
  const named = new Map<number, string>();
  for (const { name, task } of namedTasks(context))
    named.set((task ?? around(plan.passages, name.start) ?? name).start, name.id);
  const boxes = boxTasks(plan, named, dialect);
  const rows = rowTasks(plan, named);
  const holdsBoxes = (heading: Found): boolean => within(boxes, heading).length > 0;
  const tasks = headingTasks(plan, 'task', named).filter(
    (heading) => !within(boxes, heading).some(({ id }) => id !== undefined && /^\D/.test(id) && id !== heading.id),
  );
  const steps = tasks.length > 0 ? tasks : headingTasks(plan, 'step', named);
  if (tasks.length > 0 || steps.some(holdsBoxes)) return besideHeadings(steps, boxes, rows);
  const stages = dialect?.plansInPhases ? [] : headingTasks(plan, 'stage', named);
  const startsSteps = (stage: Found): boolean => /^Step 1\b/.test(within(boxes, stage)[0]?.title ?? '');
  if (stages.some(startsSteps)) return besideHeadings(stages, boxes, rows);
  return [boxes, rows, steps, stages].find(({ length }) => length > 0) ?? plainTasks(plan);
}

/** A box or row that repeats a heading's id tells its state. Other boxes are tasks too. */
function besideHeadings(headings: readonly Found[], boxes: readonly Found[], rows: readonly Found[]): Found[] {
  const ids = new Set(headings.flatMap(({ id, partOf = [] }) => [id, ...partOf]));
  const outside = [...boxes, ...rows].filter(({ start }) => !around(headings, start));
  const summary = new Map(outside.filter(({ state }) => state !== 'open').map(({ id, state }) => [id, state]));
  const loose = outside.filter(
    ({ form, id, start }) => form === 'box' && (id === undefined ? start > (headings[0]?.start ?? 0) : !ids.has(id)),
  );
  return [
    ...headings.map((task) => (task.state === 'open' ? { ...task, state: summary.get(task.id) ?? task.state } : task)),
    ...loose,
  ].sort((a, b) => a.start - b.start);
}

function taskUnits(context: PlanContext): Unit[] {
  const { plan, path } = context;
  const file = { plan, path };
  const named = namedTasks(context);
  const mentions = named.flatMap(({ dependencies }) => dependencies).sort((a, b) => a.start - b.start);
  const declared = new Map(named.map(({ name, dependencies }) => [name.id, dependencies]));
  const uses = new Map<string, number>();
  const byId = new Map<string, Unit[]>();
  const tasks = findTasks(context).map((found) => {
    const { start, end, form, title, state, section, optional = false, partOf = [] } = found;
    const name = found.id ?? (title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['task']).slice(0, 4).join('-');
    const use = (uses.get(name) ?? 0) + 1;
    uses.set(name, use);
    const id = use > 1 ? `${name}_${use}` : name;
    const boxes = within(plan.tasks, found);
    const unit = {
      start,
      end,
      file,
      form,
      id,
      title,
      state,
      section,
      optional,
      boxes,
      isHeld: state === 'blocked',
      needs: [] as Unit[],
    };
    for (const key of [id, ...partOf]) if (!byId.get(key)?.push(unit)) byId.set(key, [unit]);
    const said = [...within(mentions, found), ...partOf.flatMap((parent) => declared.get(parent) ?? [])];
    return {
      unit,
      needed: [...(found.dependencies ?? []), ...said.map((mention) => mention.id), ...awaitedIn(title)].filter(
        (each) => !partOf.includes(each),
      ),
    };
  });
  const listed = listedOrder(plan);
  for (const { unit, needed } of tasks) {
    const ids = [...needed, ...(listed.get(unit.id) ?? [])];
    unit.needs = [...new Set(ids.flatMap((id) => byId.get(id) ?? []))].filter((other) => other !== unit);
    const waits = unit.needs.some(({ state, optional }) => !optional && (state === 'open' || state === 'blocked'));
    if (unit.state === 'open' && waits) unit.state = 'blocked';
  }
  return tasks.map(({ unit }) => unit);
}
