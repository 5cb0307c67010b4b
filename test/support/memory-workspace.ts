import { baseName, folderOf, joinPath } from '../../shared/base/paths';
import { globMatcher } from '../../shared/base/globs';
import type { Workspace } from '../../shared/core/types';

/** A workspace of given files, held in memory. Its .gitignore may hold plain globs. */
export function memoryWorkspace(files: Readonly<Record<string, string>>, roots: readonly string[] = ['']): Workspace {
  const texts = new Map(Object.entries(files));
  const folders = new Map<string, Set<string>>(roots.map((root) => [root, new Set()]));
  for (const file of texts.keys()) {
    for (let path = file; path && !roots.includes(path); path = folderOf(path)) {
      folders.set(folderOf(path), (folders.get(folderOf(path)) ?? new Set<string>()).add(baseName(path)));
    }
  }
  const isInside = (path: string): boolean =>
    roots.some((root) => (root === '' ? !/^\.\.(?:\/|$)/.test(path) : path === root || path.startsWith(`${root}/`)));
  const isIgnored = globMatcher((texts.get('.gitignore') ?? '').split('\n').filter(Boolean));
  const listed = [...texts.keys()].filter((path) => isInside(path) && !isIgnored(path));
  return {
    roots,
    stat(given) {
      const path = joinPath(given);
      if (!isInside(path)) return 'unknown';
      return texts.has(path) ? 'file' : folders.has(path) ? 'folder' : 'missing';
    },
    read: (path) => (isInside(joinPath(path)) ? texts.get(joinPath(path)) : undefined),
    list: (folder) => (isInside(joinPath(folder)) ? [...(folders.get(joinPath(folder)) ?? [])] : []),
    files: () => listed,
    isIgnored: (path) => isIgnored(joinPath(path)),
  };
}
