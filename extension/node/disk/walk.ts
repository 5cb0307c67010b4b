import fs from 'node:fs';
import path from 'node:path';
import { LIMITS, Refusal } from '../../../shared/core/limits';
import { GitIgnore } from '../git/gitignore';

export interface WalkOptions {
  /** A folder below the root to start in. The .gitignore files above it still count. */
  readonly from?: string;
  readonly accept?: (path: string) => boolean;
  readonly onUnreadable?: (folder: string, error: unknown) => void;
  readonly limit?: number;
  /** Without it, only the .gitignore files say what counts. */
  readonly mayCallGit?: boolean;
}

/**
 * The files that git tracks or would not ignore, sorted, relative to `root` and with `/`. Symbolic links are not
 * followed, and nested worktrees are not entered. Throws a `Refusal` past the file limit.
 */
export function walkFiles(
  root: string,
  options: WalkOptions = {},
  gitIgnore = new GitIgnore(root, options.mayCallGit ?? false),
): string[] {
  const { from = '', accept, onUnreadable, limit = LIMITS.workspaceFiles } = options;
  // Whoever names an ignored folder wants what is in it.
  if (gitIgnore.namesFolder(from)) {
    const inside = { ...options, from: '', accept: (file: string) => accept?.(`${from}/${file}`) ?? true };
    return walkFiles(path.join(root, from), inside).map((file) => `${from}/${file}`);
  }
  const files: string[] = [];
  const folders = [from];
  for (let folder = folders.pop(); folder !== undefined; folder = folders.pop()) {
    let entries: fs.Dirent[] = [];
    try {
      entries = fs.readdirSync(`${root}${path.sep}${folder}`, { withFileTypes: true });
    } catch (error) {
      onUnreadable?.(folder, error);
    }
    const lead = folder && `${folder}/`;
    const isWanted = (entry: fs.Dirent): boolean =>
      entry.isDirectory() || (entry.isFile() && (accept?.(lead + entry.name) ?? true));
    for (const entry of gitIgnore.counted(folder, entries, isWanted))
      (entry.isDirectory() ? folders : files).push(lead + entry.name);
    if (files.length > limit) {
      throw new Refusal(`too many files: the limit is ${limit.toLocaleString('en-US')}; name a smaller folder`);
    }
  }
  return files.sort();
}
