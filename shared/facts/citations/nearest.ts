import { distance } from 'fastest-levenshtein';
import type { Workspace } from '../../engine/types';
import { baseName, folderOf, joinPath } from '../../plan/paths';
import { indexOf } from './resolve';

const MAX_SUGGESTIONS = 3;

/** The names that differ from `name` by no more than a slip of the hand, nearest first. */
export function nearestNames(name: string, names: Iterable<string>): string[] {
  const limit = name.length < 5 ? 1 : name.length < 12 ? 2 : 3;
  const plain = (text: string): string => text.toLowerCase().replace(/[-_:]/g, '');
  const sorted = (text: string): string => text.split('').sort().join('');
  const wanted = plain(name);
  const near: { name: string; cost: number }[] = [];
  for (const candidate of names) {
    if (candidate === name || Math.abs(candidate.length - name.length) > limit + 1) continue;
    const cost = distance(wanted, plain(candidate));
    const isSwap = cost === 2 && sorted(wanted) === sorted(plain(candidate));
    if (cost <= limit || isSwap) near.push({ name: candidate, cost });
  }
  return near
    .sort((a, b) => a.cost - b.cost)
    .slice(0, MAX_SUGGESTIONS)
    .map((entry) => entry.name);
}

const stem = (name: string): string => name.replace(/(?<=.)\.[^.]*$/, '');

/** Real paths that a missing one may have meant: a like name in its folder, or its name in another folder. */
export function nearestPaths(workspace: Workspace, path: string): string[] {
  const index = indexOf(workspace);
  if (!index) return [];
  const name = baseName(path);
  const folder = joinPath(folderOf(path)).replace(/^(?:\.\.(?:\/|$))+/, '');
  const folders = folder
    ? (index.get(baseName(folder).toLowerCase()) ?? []).filter((known) => `/${known}`.endsWith(`/${folder}`))
    : [''];
  const beside = folders.slice(0, MAX_SUGGESTIONS).flatMap((known) => {
    const names = workspace.list(known).filter((other) => other.includes('.') === name.includes('.'));
    const stems = [stem(name), ...nearestNames(stem(name), new Set(names.map(stem)))];
    return stems
      .flatMap((near) => names.filter((other) => stem(other) === near))
      .map((other) => joinPath(known, other));
  });
  const namesakes = index.get(name.toLowerCase()) ?? [];
  // Of many files called index.ts, only one whose path is nearly the same is a suggestion.
  const elsewhere = namesakes.length <= 2 ? namesakes : nearestNames(path, namesakes);
  return [...new Set([...elsewhere, ...beside])]
    .toSorted((a, b) => distance(path, a) - distance(path, b))
    .slice(0, MAX_SUGGESTIONS);
}
