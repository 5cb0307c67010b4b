import fs from 'node:fs';
import path from 'node:path';
import ignore, { type Ignore } from 'ignore';
import { folderOf } from '../../shared/plan/paths';
import { readTextFile } from './text-file';

const NEVER_LISTED = /(?:^|\/)(?:\.git|node_modules)(?:\/|$)/;

/** The .gitignore files in and below one folder. Paths are relative to it. */
export class GitIgnore {
  private readonly rules = new Map<string, Ignore | undefined>();

  constructor(private readonly root: string) {}

  /** For a path that may not exist, and so may be a file or a folder. */
  covers(file: string): boolean {
    return file !== '' && (this.ignores(file, false) || this.ignores(file, true));
  }

  /** The nearest .gitignore that has a say decides. */
  ignores(file: string, isFolder: boolean): boolean {
    if (NEVER_LISTED.test(file)) return true;
    for (let folder = folderOf(file); ; folder = folderOf(folder)) {
      const verdict = this.rulesIn(folder)?.test(file.slice(folder ? folder.length + 1 : 0) + (isFolder ? '/' : ''));
      if (verdict?.ignored || verdict?.unignored) return verdict.ignored;
      if (folder === '') return false;
    }
  }

  private rulesIn(folder: string): Ignore | undefined {
    if (!this.rules.has(folder)) this.rules.set(folder, load(path.join(this.root, folder, '.gitignore')));
    return this.rules.get(folder);
  }
}

function load(file: string): Ignore | undefined {
  try {
    // Git does not follow a symbolic link here either.
    if (!fs.lstatSync(file, { throwIfNoEntry: false })?.isFile()) return undefined;
    return ignore({ allowRelativePaths: true }).add(readTextFile(file).text);
  } catch {
    return undefined;
  }
}
