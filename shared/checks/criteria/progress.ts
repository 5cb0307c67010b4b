import { isTicked } from '../../document/tasks';
import type { PlanContext } from '../../core/types';
import { wholePlan } from '../../core/whole-plan';
import type { Span } from '../../document/model';
import { faultMessage, progressPathOf, type Stored } from '../../records/ticks/file';
import { progressOf, readStored, type Standing, standingAt } from '../../records/ticks/progress';
import { addressKey } from '../../records/ticks/ticks';
import { type Unit, unitsOf } from '../tasks/units';
import { closingsOf } from '../tasks/units/closing';
import { criteriaOf } from './stated';

/** The digest of the files as they are now, for the plan file at a path; see `stateOf`. */
export type TreeOf = (path: string) => string | undefined;

export interface UnitCriterion extends Standing, Span {
  readonly text: string;
  readonly boxTicked: boolean;
}

export interface UnitProgress {
  readonly unit: Unit;
  readonly criteria: readonly UnitCriterion[];
  /** A task is done by its marks. One that has no box is also done once all its criteria are. */
  readonly done: boolean;
  readonly finishedByCvm: boolean;
}

export interface WholeProgress {
  /** In the order of the plan. */
  readonly units: readonly UnitProgress[];
  /** Why the picture is incomplete: a part or a progress file cannot be read. */
  readonly faults: readonly string[];
}

/** The progress of all files of any plan. `stored` stands in for the checked file's progress file. */
export function progressOfUnits(context: PlanContext, treeOf?: TreeOf, stored?: Stored): WholeProgress {
  return (context.method.isTagged ? ofSteps : ofTasks)(context, treeOf, stored);
}

function ofSteps(context: PlanContext, treeOf?: TreeOf, stored?: Stored): WholeProgress {
  const { files, parts, current } = wholePlan(context);
  const { ownFiles } = context;
  const read = files.map((file) =>
    progressOf({ ...file, ownFiles }, treeOf?.(file.path), file === current ? stored : undefined),
  );
  const steps = read.flatMap((progress) => progress.steps);
  return {
    units: unitsOf(context).map((unit, index) => {
      const { criteria = [], done = false, finishedByCvm = false } = steps[index] ?? {};
      const described = criteria.map(({ entry: { start, end, words, box }, ...standing }) => ({
        ...standing,
        start,
        end,
        text: words.inline.text,
        boxTicked: isTicked(box),
      }));
      return { unit, criteria: described, done, finishedByCvm };
    }),
    faults: [
      ...parts.filter(({ file }) => !file).map(({ path }) => `${path} cannot be read, so its steps are missing.`),
      ...read.flatMap(({ fault }) => fault ?? []),
    ],
  };
}

/** The checks of the plan as a whole that have something to run. */
export const progressOfClosings = (context: PlanContext): UnitProgress[] =>
  ofTasks(context, undefined, undefined, closingsOf(context)).units.filter(({ criteria }) => criteria.length > 0);

function ofTasks(
  context: PlanContext,
  treeOf?: TreeOf,
  stored = readStored(context),
  tasks = unitsOf(context),
): WholeProgress {
  const ticks = new Map(stored.ticks.map((tick) => [addressKey(tick), tick]));
  const tree = treeOf?.(context.path);
  const units = tasks.map((unit): UnitProgress => {
    const criteria = criteriaOf(unit).criteria.map(({ start, end, text, address, boxTicked = false }) => ({
      ...standingAt(ticks, address, boxTicked, tree),
      start,
      end,
      text,
      boxTicked,
    }));
    const isProved =
      unit.boxes.length === 0 && criteria.length > 0 && criteria.every(({ done }) => done) && !provesNothing(criteria);
    return { unit, criteria, done: unit.state === 'done' || isProved, finishedByCvm: false };
  });
  return { units, faults: stored.fault ? [faultMessage(progressPathOf(context.path), stored.fault)] : [] };
}

/** Every criterion held before the work began. */
export const provesNothing = (criteria: readonly Pick<Standing, 'heldBefore'>[]): boolean =>
  criteria.length > 0 && criteria.every(({ heldBefore }) => heldBefore);

export const hasFailed = ({ criteria }: UnitProgress): boolean => criteria.some(({ state }) => state === 'failed');
