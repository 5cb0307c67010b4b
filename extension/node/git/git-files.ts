import os from 'node:os';
import path from 'node:path';
import { folderOf } from '../../../shared/base/paths';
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
  isSubmodule(folder: string): boolean;
  /** Whether a sparse checkout leaves it out. */
  isLeftOut(file: string): boolean;
}

/** Lists the part of a checkout below `folder`. Undefined where git is not installed or refuses the repository. */
export function gitFilesOf(top: string, folder = ''): GitFiles | undefined {
  const options = ['-z', '-t', '--stage', '--others', '--exclude-standard'];
  const listing = ask(top, ['ls-files', ...options, '--', folder || '.']);
  if (!listing) return undefined;
  const settings = settingsOf(top);
  const ignoresCase = /^(?:true|yes|on|1)$/i.test(settings.get('core.ignorecase') ?? '');
  const keyOf = (file: string): string => (ignoresCase ? file.toLowerCase() : file).normalize();

  const present = new Set<string>();
  const sparse = new Set<string>();
  const submodules = new Set<string>();
  const addTo = (paths: Set<string>, file: string): void => {
    for (let key = keyOf(file.replace(/\/$/, '')); key && !paths.has(key); key = folderOf(key)) paths.add(key);
  };
  // An entry is "? PATH" if untracked, and otherwise "TAG MODE HASH STAGE<tab>PATH".
  for (const entry of listing.stdout.split('\0')) {
    const isTracked = entry[0] !== '?';
    const file = entry.slice(isTracked ? entry.indexOf('\t') + 1 : 2);
    addTo(entry[0] === 'S' ? sparse : present, file);
    if (isTracked && entry.startsWith(SUBMODULE_MODE, 2)) submodules.add(keyOf(file));
  }
  // These count, so that whoever walks into one learns that it was not read.
  for (const [, unread = ''] of listing.stderr.matchAll(/could not open directory '(.*)':/g)) addTo(present, unread);

  const configHome = process.env.XDG_CONFIG_HOME || path.join(os.homedir(), '.config');
  return {
    ignoresCase,
    excludeFiles: [
      path.join(sharedGitFolderOf(top), 'info/exclude'),
      path.resolve(top, settings.get('core.excludesfile') ?? path.join(configHome, 'git/ignore')),
    ],
    counts: (file) => present.has(keyOf(file)) || sparse.has(keyOf(file)),
    isSubmodule: (file) => submodules.has(keyOf(file)),
    isLeftOut: (file) => sparse.has(keyOf(file)) && !present.has(keyOf(file)),
  };
}

function settingsOf(top: string): Map<string, string> {
  const answer = ask(top, ['config', '-z', '--type=path', '--get-regexp', '^core\\.(excludesfile|ignorecase)$']);
  return new Map((answer?.stdout.split('\0') ?? []).map((entry) => entry.split('\n') as [string, string]));
}
