import type { Workspace } from '../../core/types';
import type { Entry, Plan, Step } from '../../document/model';
import { isTicked } from '../../document/tasks';
import { blockKeys, criterionKeys, stepDigest } from './addresses';
import { finishedByCvm } from './cvm';
import { faultMessage, parseProgress, progressPathOf, type Stored } from './file';
import { readSidecar } from '../sidecar';
import { addressKey, baselineOf, caveatOf, type Described, isOutdated, stateOf } from './ticks';
import type { Address, Tick } from './types';

export interface Standing extends Described {
  readonly address: Address;
  readonly done: boolean;
  readonly tick: Tick | undefined;
}

export interface CriterionProgress extends Standing {
  readonly entry: Entry;
}

export interface StepProgress {
  readonly step: Step;
  readonly block: string;
  readonly criteria: readonly CriterionProgress[];
  readonly finishedByCvm: boolean;
  /** Every criterion is done, or CVM has finished the block and no criterion has failed. */
  readonly done: boolean;
}

export interface PlanProgress {
  /** In the order of `plan.tagged.steps`. */
  readonly steps: readonly StepProgress[];
  /** A message, if the progress file cannot be read. */
  readonly fault: string | undefined;
}

/** One file of a plan. A `PlanContext` is one. */
export interface ProgressSource {
  readonly plan: Plan;
  readonly path: string;
  readonly ownFiles: Workspace | undefined;
}

export function readStored({ path, ownFiles }: Omit<ProgressSource, 'plan'>): Stored {
  const found = readSidecar(ownFiles, progressPathOf(path));
  return typeof found === 'string' ? parseProgress(found) : { ticks: [], ...found };
}

/** The state of every step in one file. `tree` is the digest of the files as they are now; see `stateOf`. */
export function progressOf(source: ProgressSource, tree?: string, stored = readStored(source)): PlanProgress {
  const { plan, path, ownFiles } = source;
  const ticks = new Map(stored.ticks.map((tick) => [addressKey(tick), tick]));
  const finished = ownFiles && finishedByCvm(ownFiles, path, plan);
  const blocks = blockKeys(plan);
  const ids = new Set(blocks);
  const steps = plan.tagged.steps.map((step, index): StepProgress => {
    const block = blocks[index] ?? '';
    const keys = criterionKeys(plan, step);
    const digest = stepDigest(plan, step, ids);
    const criteria = step.criteria.map((entry, position): CriterionProgress => {
      const address = { block, criterion: keys[position] ?? '', step: digest };
      return { entry, ...standingAt(ticks, address, isTicked(entry.box), tree) };
    });
    const byCvm = (finished?.(block, step) ?? false) && !criteria.some(({ outdated }) => outdated);
    const done = byCvm
      ? criteria.every(({ state }) => state !== 'failed')
      : criteria.length > 0 && criteria.every((criterion) => criterion.done);
    return { step, block, criteria, finishedByCvm: byCvm, done };
  });
  return { steps, fault: stored.fault && faultMessage(progressPathOf(path), stored.fault) };
}

/** The steps that are done. Before work has begun that is told without addressing each criterion. */
export function doneStepsOf(source: ProgressSource): Step[] {
  const { plan, path, ownFiles } = source;
  const stored = readStored(source);
  const isBegun =
    stored.ticks.length > 0 ||
    (ownFiles && finishedByCvm(ownFiles, path, plan)) ||
    plan.tagged.steps.some(({ criteria }) => criteria.some(({ box }) => isTicked(box)));
  return isBegun ? progressOf(source, undefined, stored).steps.flatMap(({ done, step }) => (done ? step : [])) : [];
}

/** What is known of one criterion. `ticks` are by `addressKey`. */
export function standingAt(
  ticks: ReadonlyMap<string, Tick>,
  address: Address,
  boxTicked: boolean,
  tree?: string,
): Standing {
  const [tick, before] =
    ticks.size > 0 ? [address, baselineOf(address)].map((each) => ticks.get(addressKey(each))) : [];
  const state = !tick && boxTicked ? 'ticked' : stateOf(tick, tree, address.step);
  const outdated = isOutdated(tick, address);
  const done = state !== 'open' && state !== 'failed' && !outdated;
  const caveat = state === 'verified' ? caveatOf(tick, tree) : undefined;
  const heldBefore = before && !isOutdated(before, address);
  return { address, state, done, tick, outdated, caveat, heldBefore };
}
