import { distance } from 'fastest-levenshtein';
import type { Workspace } from '../../../core/types';
import { baseName, folderOf, joinPath } from '../../../base/paths';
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

const stem = (name: string): string => (name.lastIndexOf('.') > 0 ? name.slice(0, name.lastIndexOf('.')) : name);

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
    // "offline_queue" may be "queue".
    if (stems.length === 1) stems.push(...[stem(name).replace(/^[^_-]+[_-]/, '')].filter((part) => part.length > 3));
    return stems
      .flatMap((near) => names.filter((other) => stem(other) === near))
      .map((other) => joinPath(known, other));
  });
  const namesakes = index.get(name.toLowerCase()) ?? [];
  // Of many files called index.ts, only one whose path is nearly the same is a suggestion.
  const elsewhere = namesakes.length <= 2 ? namesakes : nearestNames(path, namesakes);
  return [...new Set([...elsewhere, ...beside, ...mistypedPaths(workspace, path)])]
    .toSorted((a, b) => distance(path, a) - distance(path, b))
    .slice(0, MAX_SUGGESTIONS);
}

/** Whether one slip of the hand turns one name into the other: a letter, two neighbours swapped, or the case. */
function isOneSlipFrom(name: string, real: string): boolean {
  const [a, b] = [name.toLowerCase(), real.toLowerCase()];
  if (Math.abs(a.length - b.length) > 1 || distance(a, b) > 2) return false;
  // Numbered names, such as v1 and v2, are siblings.
  if (a.replace(/\D/g, '') !== b.replace(/\D/g, '') || Math.max(a.length, b.length) < 3) return false;
  const at = a.split('').findIndex((letter, index) => letter !== b[index]);
  return distance(a, b) <= 1 || a.slice(0, at) + a.charAt(at + 1) + a.charAt(at) + a.slice(at + 2) === b;
}

const MAX_BRANCHES = 20;

/** The real paths that a missing one is a mistyping of: in its name, in its folders, or in both. */
export function mistypedPaths(workspace: Workspace, path: string): string[] {
  const [head = '', ...rest] = joinPath(path).split('/');
  const index = indexOf(workspace);
  const isLike = (name: string, real: string): boolean => name === real || isOneSlipFrom(name, real);
  const below = (folder: string, name: string): string[] =>
    workspace
      .list(folder)
      .filter((real) => isLike(name, real))
      .map((real) => joinPath(folder, real));
  // A short path may start at any folder.
  const starts = [...below('', head), ...(index?.get(head.toLowerCase()) ?? [])];
  const fromTop = rest.reduce((found, name) => found.slice(0, MAX_BRANCHES).flatMap((at) => below(at, name)), starts);
  const tail = `/${rest.join('/')}`;
  const byName = (index?.get(baseName(path).toLowerCase()) ?? []).filter(
    (real) => rest.length > 0 && real.endsWith(tail) && isLike(head, baseName(real.slice(0, -tail.length))),
  );
  return [...new Set([...fromTop, ...byName])];
}
