/** Which steps and tasks a call of `verify` is about. */

import { listed } from '../../../shared/base/quote';
import {
  hasFailed,
  progressOfClosings,
  progressOfUnits,
  type UnitProgress,
} from '../../../shared/checks/criteria/progress';
import type { Unit } from '../../../shared/checks/tasks/units';
import type { PlanContext } from '../../../shared/core/types';
import { wholePlan } from '../../../shared/core/whole-plan';
import { nextUnit } from '../../../shared/workflows/progress/next';
import { hashFiles, treeDigest } from '../../node/git/git';
import { CommandError } from '../command';
import { namedUnit } from '../plans';

export interface Chosen {
  readonly context: PlanContext;
  readonly unit: Unit;
  /** It is finished, and its evidence is stale or could be without our noticing. */
  readonly isStale?: boolean;
}

const progressIn = (context: PlanContext): readonly UnitProgress[] => progressOfUnits(context).units;
const isRunnable = ({ unit, criteria }: UnitProgress): boolean => unit.step !== undefined || criteria.length > 0;

export const hasRunnableUnits = (context: PlanContext): boolean => progressIn(context).some(isRunnable);
export const hasCriteria = (context: PlanContext): boolean =>
  hasRunnableUnits(context) || progressOfClosings(context).length > 0;

/** The checks of the whole plan are due when its tasks are done, or when they are all that it has. */
export function dueClosings(context: PlanContext): Chosen[] {
  const tasks = progressIn(context);
  const isOver = tasks.every(({ done, unit }) => done || unit.optional || unit.state === 'cancelled');
  return isOver || !tasks.some(isRunnable) ? progressOfClosings(context).map(({ unit }) => ({ context, unit })) : [];
}

/** A task that is marked as done and has no evidence to show for it. */
const isUnproved = ({ unit, done, criteria }: UnitProgress): boolean =>
  !unit.step && done && criteria.some((criterion) => !criterion.done || !criterion.tick);

function onlyOne(plans: readonly PlanContext[]): PlanContext | undefined {
  if (plans.length <= 1) return plans[0];
  const paths = plans.map((context) => (context.method.isTagged ? wholePlan(context).root.path : context.path));
  throw new CommandError(`Name one plan: ${listed(paths, 'or')}.`);
}

/** The one that is named, or else the next. */
export function oneUnit(plans: readonly PlanContext[], name: string | undefined): Chosen[] {
  const context = onlyOne(name === undefined ? plans.filter(nextUnit) : plans);
  const unit = context && (name === undefined ? nextUnit(context) : namedUnit(context, name));
  return context && unit ? [{ context, unit }] : [];
}

/** What is finished and in doubt, then the next. Tasks that have just been marked as done take the place of the next. */
export async function unitsInDoubt(root: string, plans: readonly PlanContext[]): Promise<Chosen[]> {
  const active = onlyOne(plans.filter((context) => nextUnit(context) ?? progressIn(context).some(isUnproved)));
  const inQuestion = active ? [active] : plans;
  const hasEvidence = inQuestion
    .flatMap(progressIn)
    .some(({ criteria }) => criteria.some(({ tick }) => tick?.evidence));
  const hashes = hasEvidence ? await hashFiles(root) : undefined;
  const doubtful = inQuestion.flatMap((context) =>
    progressOfUnits(context, (path) => hashes && treeDigest(hashes, path)).units.flatMap((progress): Chosen[] => {
      const isStale = progress.done && progress.criteria.some(({ state, caveat }) => state === 'stale' || caveat);
      return isStale || isUnproved(progress) ? [{ context, unit: progress.unit, isStale }] : [];
    }),
  );
  const closings = inQuestion.flatMap(dueClosings);
  const isNextWanted = active && closings.length === 0 && !progressIn(active).some(isUnproved);
  return [...doubtful, ...closings, ...(isNextWanted ? oneUnit([active], undefined) : [])];
}

/** A step that has failed is no longer finished, and must not drop out of the next run for that. */
export const isFinished = (progress: UnitProgress): boolean => progress.done || hasFailed(progress);

export function everyUnit(plans: readonly PlanContext[], isWanted: (progress: UnitProgress) => boolean): Chosen[] {
  return plans.flatMap((context) =>
    progressIn(context)
      .filter((progress) => isWanted(progress) && isRunnable(progress) && progress.unit.state !== 'cancelled')
      .map(({ unit }) => ({ context, unit })),
  );
}
