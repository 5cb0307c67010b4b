import { useSyncExternalStore } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { Key, Rows } from '../../shared/view/protocol/rows';
import { store } from '../sync/page';
import { groupTasks, type Group, type Groups } from './groups';
import { useLocal } from './state';

const NOTHING: Group = { done: 0, total: 0, tasks: [], groups: [] };

let latest: { rows: Rows; spared: ReadonlySet<Key> | undefined; groups: Groups } | undefined;

/** Part of a group. The component renders again only if that part differs. */
export function useGroup<T>(key: Key, select: (group: Group) => T): T {
  const stable = useShallow(select);
  return useSyncExternalStore(subscribe, () => stable(currentGroups().get(key) ?? NOTHING));
}

function subscribe(listener: () => void): () => void {
  const stops = [store.subscribe(listener), useLocal.subscribe(listener)];
  return () => stops.forEach((stop) => stop());
}

/** Worked out once for each change, however many components ask. */
function currentGroups(): Groups {
  const view = store.getState();
  const { chosen, justTicked } = useLocal.getState();
  const spared = (chosen.hideDone ?? view.checklist?.preferences.hideDone) ? justTicked : undefined;
  if (latest?.rows !== view.rows || latest.spared !== spared) {
    latest = { rows: view.rows, spared, groups: groupTasks(view.rows, spared) };
  }
  return latest.groups;
}
