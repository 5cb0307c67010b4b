import type { Change } from '../../../core/work';
import { groupBy } from '../../../base/group';
import { baseName } from '../../../base/paths';
import { linesOf } from './lines';

/** Beyond this many pairs, only files of the same name or text are compared. */
const MAX_PAIRS = 40_000;
const MAX_NAMESAKES = 20;
const MIN_SHARED = 0.5;

/** Joins each deleted file with the new one that holds most of its lines. Git does not do so for untracked files. */
export function withMoves(changes: readonly Change[]): Change[] {
  const deleted = changes.filter(({ action }) => action === 'delete');
  const created = changes.filter(({ action }) => action === 'create');
  if (deleted.length === 0) return [...changes];
  const byText = groupBy(created, ({ after }) => after);
  const byName = groupBy(created, ({ path }) => baseName(path));
  const lineSets = new Map<Change, ReadonlySet<string>>();
  const setOf = (change: Change): ReadonlySet<string> => {
    const lines =
      lineSets.get(change) ?? new Set(linesOf(change.before ?? change.after).flatMap(({ text }) => text || []));
    lineSets.set(change, lines);
    return lines;
  };
  const likeness = (old: Change, now: Change): number => {
    const [a, b] = [setOf(old), setOf(now)];
    if (a.size + b.size === 0) return Number(baseName(old.path) === baseName(now.path));
    let shared = 0;
    for (const line of a) if (b.has(line)) shared++;
    return shared / Math.max(a.size, b.size);
  };

  const sources = new Map<Change, Change>();
  const moved = new Set<Change>();
  const rounds: ((old: Change) => readonly Change[] | undefined)[] = [
    ({ before }) => (before?.trim() ? byText.get(before)?.splice(0, 1) : undefined),
    ({ path }) => byName.get(baseName(path))?.slice(0, MAX_NAMESAKES),
    () => (deleted.length * created.length <= MAX_PAIRS ? created : undefined),
  ];
  for (const candidatesFor of rounds) {
    for (const old of deleted.filter((each) => !moved.has(each))) {
      const [best] = (candidatesFor(old) ?? [])
        .filter((now) => !sources.has(now))
        .map((now) => ({ now, share: likeness(old, now) }))
        .sort((a, b) => b.share - a.share);
      if (!best || best.share < MIN_SHARED) continue;
      sources.set(best.now, old);
      moved.add(old);
    }
  }
  return changes.flatMap((change): Change | [] => {
    const old = sources.get(change);
    if (old) return { ...change, action: 'move', from: old.path, before: old.before };
    return moved.has(change) ? [] : change;
  });
}
