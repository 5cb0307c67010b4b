import { useShallow } from 'zustand/react/shallow';
import type { Key, Rows } from '../../shared/protocol/rows';
import { useView } from '../sync/page';
import { groupTasks, type Group, type Groups } from './groups';
import { useLocal, usePreference } from './state';

const NOTHING: Group = { done: 0, total: 0, tasks: [], groups: [] };

let latest: { rows: Rows; spared: ReadonlySet<Key> | undefined; groups: Groups } | undefined;

/** Part of a group. All groups are worked out once for each change, and a component renders only if its part differs. */
export function useGroup<T>(key: Key, select: (group: Group) => T): T {
  const hidesDone = usePreference('hideDone');
  const spared = useLocal(({ justTicked }) => (hidesDone ? justTicked : undefined));
  return useView(
    useShallow(({ rows }) => {
      if (latest?.rows !== rows || latest.spared !== spared) latest = { rows, spared, groups: groupTasks(rows, spared) };
      return select(latest.groups.get(key) ?? NOTHING);
    }),
  );
}
