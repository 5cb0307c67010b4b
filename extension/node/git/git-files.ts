import os from 'node:os';
import path from 'node:path';
import { baseName, folderOf } from '../../../shared/base/paths';
import { ask } from './ask';
import { sharedGitFolderOf } from './checkouts';

const SUBMODULE_MODE = '160000';

/** What git says of one checkout. Paths are relative to its top. */
export interface GitFiles {
  readonly ignoresCase: boolean;
  /** The files of patterns beside the .gitignore files, the weightier first. */
  readonly excludeFiles: readonly string[];
  /** Whether a file is tracked or is not ignored, or a folder holds such a file. */
  counts(file: string): boolean;
  /** The same, for the names in one folder. */
  countsIn(folder: string): (name: string) => boolean;
  isSubmodule(folder: string): boolean;
  /** Whether a sparse checkout leaves it out. */
  isLeftOut(file: string): boolean;
}

/** Paths with all the folders above them. They are kept by folder, since a walk asks so and git lists them so. */
class Paths {
  private readonly folders = new Map<string, Set<string>>();

  add(path: string): void {
    const file = path.endsWith('/') ? path.slice(0, -1) : path;
    if (file === '') return;
    const folder = folderOf(file);
    let names = this.folders.get(folder);
    if (!names) {
      this.folders.set(folder, (names = new Set()));
      this.add(folder);
    }
    names.add(baseName(file));
  }

  namesIn(folder: string): ReadonlySet<string> | undefined {
    return this.folders.get(folder);
  }

  has(file: string): boolean {
    return this.namesIn(folderOf(file))?.has(baseName(file)) ?? false;
  }
}

/** Lists the part of a checkout below `folder`. Undefined where git is not installed or refuses the repository. */
export function gitFilesOf(top: string, folder = ''): GitFiles | undefined {
  const options = ['-z', '-t', '--stage', '--others', '--exclude-standard'];
  const listing = ask(top, ['ls-files', ...options, '--', folder || '.']);
  if (!listing) return undefined;
  const settings = settingsOf(top);
  const ignoresCase = /^(?:true|yes|on|1)$/i.test(settings.get('core.ignorecase') ?? '');
  const keyOf = (file: string): string => {
    const cased = ignoresCase ? file.toLowerCase() : file;
    return /[^\0-\x7f]/.test(cased) ? cased.normalize() : cased;
  };

  const [present, sparse, submodules] = [new Paths(), new Paths(), new Set<string>()];
  // An entry is "? PATH" if untracked, and otherwise "TAG MODE HASH STAGE<tab>PATH".
  const text = ignoresCase ? listing.stdout.toLowerCase().normalize() : listing.stdout.normalize();
  for (let start = 0, end = text.indexOf('\0'); end >= 0; start = end + 1, end = text.indexOf('\0', start)) {
    const tag = text[start];
    const file = text.slice(tag === '?' ? start + 2 : text.indexOf('\t', start) + 1, end);
    (tag === 'S' || tag === 's' ? sparse : present).add(file);
    if (tag !== '?' && text.startsWith(SUBMODULE_MODE, start + 2)) submodules.add(file);
  }
  // These count, so that whoever walks into one learns that it was not read.
  for (const [, unread = ''] of listing.stderr.matchAll(/could not open directory '(.*)':/g))
    present.add(keyOf(unread));

  const configHome = process.env.XDG_CONFIG_HOME || path.join(os.homedir(), '.config');
  return {
    ignoresCase,
    excludeFiles: [
      path.join(sharedGitFolderOf(top), 'info/exclude'),
      path.resolve(top, settings.get('core.excludesfile') ?? path.join(configHome, 'git/ignore')),
    ],
    counts: (file) => present.has(keyOf(file)) || sparse.has(keyOf(file)),
    countsIn(folder) {
      const [here, leftOut] = [present, sparse].map((paths) => paths.namesIn(keyOf(folder)));
      return (name) => here?.has(keyOf(name)) === true || leftOut?.has(keyOf(name)) === true;
    },
    isSubmodule: (file) => submodules.has(keyOf(file)),
    isLeftOut: (file) => sparse.has(keyOf(file)) && !present.has(keyOf(file)),
  };
}

function settingsOf(top: string): Map<string, string> {
  const answer = ask(top, ['config', '-z', '--type=path', '--get-regexp', '^core\\.(excludesfile|ignorecase)$']);
  return new Map((answer?.stdout.split('\0') ?? []).map((entry) => entry.split('\n') as [string, string]));
}
