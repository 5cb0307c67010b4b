/** Changes to a list of ticks. The extension host loads this, so it must not import the parser. */

import type { Address, CriterionState, Move, Tick } from './types';

export function addressKey({ block, criterion }: Address): string {
  return `${block}\n${criterion}`;
}

/** Adds ticks, each in place of any that has its address. */
export function withTicks(ticks: readonly Tick[], added: readonly Tick[]): Tick[] {
  return [...new Map([...ticks, ...added].map((tick) => [addressKey(tick), tick])).values()];
}

/** A person's tick or untick. Ticking what is done already keeps its evidence. */
export function withDone(ticks: readonly Tick[], address: Address, done: boolean, time: string): readonly Tick[] {
  const isThere = (tick: Tick): boolean => addressKey(tick) === addressKey(address);
  if (!done) return ticks.filter((tick) => !isThere(tick));
  if (ticks.some((tick) => isThere(tick) && isDone(stateOf(tick)))) return ticks;
  return withTicks(ticks, [{ block: address.block, criterion: address.criterion, time }]);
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

/** `tree` is the digest of the files as they are now. Without it, only rewording makes evidence stale. */
export function stateOf(tick: Tick | undefined, tree?: string): CriterionState {
  if (!tick) return 'open';
  const { evidence } = tick;
  if (!evidence) return 'ticked';
  if (!evidence.passed) return 'failed';
  const filesChanged = tree !== undefined && evidence.tree !== tree;
  return filesChanged || evidence.wording !== undefined ? 'stale' : 'verified';
}

export function isDone(state: CriterionState): boolean {
  return state !== 'open' && state !== 'failed';
}

/** One line for a tooltip or a report. */
export function describeState(state: CriterionState, tick: Pick<Tick, 'time' | 'evidence'> | undefined): string {
  if (state === 'open') return 'Not done';
  const when = tick ? ` on ${tick.time.replace(/T(\d\d:\d\d).*Z$/, ' $1 UTC')}` : '';
  if (!tick?.evidence) return `Ticked${when}, not verified`;
  const { runs, commit, wording } = tick.evidence;
  const results = runs.map(({ command, result }) => `${command} → ${result}`).join('; ');
  const record = `${when}${commit ? ` at ${commit.slice(0, 7)}` : ''}: ${results}`;
  if (state !== 'stale') return `${state === 'failed' ? 'Failed' : 'Verified'}${record}`;
  return `Stale, since ${wording === undefined ? 'files have changed' : 'it was reworded'}. Verified${record}`;
}

/** "1 failed, 2 verified, 1 open". */
export function tallyOf(states: readonly CriterionState[]): string {
  const parts = (['failed', 'verified', 'stale', 'ticked', 'open'] as const).flatMap((state) => {
    const count = states.filter((other) => other === state).length;
    return count > 0 ? `${count} ${state}` : [];
  });
  return parts.join(', ') || 'no criteria';
}
