/** Changes to a list of ticks. The extension host loads this, so it must not import the parser. */

import { anchorKey } from '../../document/anchor';
import type { Address, CriterionState, Evidence, Move, Tick } from './types';

export function addressKey({ block, criterion }: Address): string {
  return anchorKey({ path: [block], quote: criterion });
}

/** Where it is recorded that a criterion held before the work began. No criterion has that address. */
export function baselineOf(address: Address): Address {
  return { ...address, criterion: `${address.criterion}\t#baseline` };
}

/** Adds ticks, each in place of any that has its address. */
export function withTicks(ticks: readonly Tick[], added: readonly Tick[]): Tick[] {
  return [...new Map([...ticks, ...added].map((tick) => [addressKey(tick), tick])).values()];
}

/** A person's tick or untick. Ticking what is done already keeps its evidence. */
export function withDone(ticks: readonly Tick[], address: Address, done: boolean, time: string): readonly Tick[] {
  const isThere = (tick: Tick): boolean => addressKey(tick) === addressKey(address);
  if (!done) return ticks.filter((tick) => !isThere(tick));
  if (ticks.some((tick) => isThere(tick) && stateOf(tick) !== 'failed' && !isOutdated(tick, address))) return ticks;
  return withTicks(ticks, [{ block: address.block, criterion: address.criterion, step: address.step, time }]);
}

/**
 * Makes ticks follow renamed blocks and reworded criteria; all moves happen at once. The old ticks stay behind,
 * because the edit may yet be undone or never saved. `source` is given when the blocks come from another file.
 */
export function withMoves(ticks: readonly Tick[], moves: readonly Move[], source = ticks): Tick[] {
  const kept = ticks
    .filter((tick) => !moves.some(({ to }) => isAt(tick, to)))
    .map((tick) => (source === ticks && moves.some(({ from }) => isAt(tick, from)) ? supersede(tick) : tick));
  const arrived = moves.flatMap(({ from, to }) =>
    to ? source.filter((tick) => isAt(tick, from)).map((tick) => moved(tick, to)) : [],
  );
  return withTicks(kept, arrived);
}

/** Drops what renames have left behind, given the addresses that the plan now has. */
export function withoutLeftovers(ticks: readonly Tick[], present: readonly Address[]): Tick[] {
  const keys = new Set(present.map(addressKey));
  return ticks.filter((tick) => !tick.superseded || keys.has(addressKey(tick)));
}

function isAt(tick: Tick, place: Move['from']): boolean {
  return tick.block === place?.block && (place.criterion === undefined || tick.criterion === place.criterion);
}

function supersede(tick: Tick): Tick {
  return { ...tick, superseded: true };
}

function moved(tick: Tick, { block, criterion = tick.criterion }: NonNullable<Move['to']>): Tick {
  const proved = tick.evidence?.wording ?? tick.criterion;
  const evidence = tick.evidence && { ...tick.evidence, wording: proved === criterion ? undefined : proved };
  return { ...tick, block, criterion, evidence, superseded: undefined };
}

/** The step asks for something else than when the tick was made. A tick without a digest cannot tell. */
export function isOutdated(tick: Tick | undefined, { step }: Pick<Address, 'step'>): boolean {
  return tick?.step !== undefined && step !== undefined && tick.step !== step;
}

/** `tree` and `step` are the digests of the files and of the step as they are now. What is not given is not compared. */
export function stateOf(tick: Tick | undefined, tree?: string, step?: string): CriterionState {
  if (!tick) return 'open';
  const { evidence } = tick;
  if (evidence?.passed === false) return 'failed';
  if (isOutdated(tick, { step })) return 'stale';
  if (!evidence) return 'ticked';
  const filesChanged = tree !== undefined && evidence.tree !== tree;
  return filesChanged || evidence.wording !== undefined ? 'stale' : 'verified';
}

/** A sentence, if evidence could go out of date unnoticed. */
export function blindSpot({ unwatched }: Pick<Evidence, 'unwatched'>, tree: string | undefined): string | undefined {
  if (tree === undefined) return 'Changes to files cannot be noticed here: that needs git and a trusted workspace.';
  return unwatched && `Changes to ${unwatched} cannot be noticed.`;
}

export function caveatOf(tick: Tick | undefined, tree: string | undefined): string | undefined {
  if (!tick?.evidence) return undefined;
  const unknownStep =
    tick.step === undefined ? 'Changes to its step cannot be noticed until it is verified again.' : undefined;
  return blindSpot(tick.evidence, tree) ?? unknownStep;
}

export interface Described {
  readonly state: CriterionState;
  readonly tick: Pick<Tick, 'time' | 'evidence'> | undefined;
  /** See `isOutdated`. */
  readonly outdated?: boolean;
  /** Why a verified criterion might be stale unnoticed. */
  readonly caveat?: string;
  /** It held before the work began, so it says nothing of the work. */
  readonly heldBefore?: boolean;
}

/** One line for a tooltip or a report. */
export function describeState({ state, tick, outdated, caveat, heldBefore }: Described): string {
  if (state === 'open') return heldBefore ? 'Not done. It held before the work began' : 'Not done';
  const when = tick ? ` on ${tick.time.replace(/T(\d\d:\d\d).*Z$/, ' $1 UTC')}` : '';
  const change = outdated ? 'its step has changed' : tick?.evidence?.wording ? 'it was reworded' : 'files have changed';
  const lead = state === 'stale' ? `Stale, since ${change}. ` : '';
  if (!tick?.evidence) return `${lead}Ticked${when}, not verified`;
  const { runs, commit } = tick.evidence;
  const results = runs.map(({ command, result }) => `${command} → ${result}`).join('; ');
  const record = `${when}${commit ? ` at ${commit.slice(0, 7)}` : ''}: ${results}`;
  return `${lead}${state === 'failed' ? 'Failed' : 'Verified'}${record}${heldBefore ? '. It held before the work began' : ''}${caveat ? `. ${caveat}` : ''}`;
}

/** "1 failed, 2 verified, 1 open". */
export function tallyOf(states: readonly CriterionState[]): string {
  const parts = (['failed', 'verified', 'stale', 'ticked', 'open'] as const).flatMap((state) => {
    const count = states.filter((other) => other === state).length;
    return count > 0 ? `${count} ${state}` : [];
  });
  return parts.join(', ') || 'no criteria';
}
