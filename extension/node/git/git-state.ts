import { withoutCredentials } from '../../../shared/workflows/ecosystem/map/remote';
import type { GitState } from '../../../shared/workflows/ecosystem/map/types';
import { git } from './git';

export function hasGit(folder: string): Promise<boolean> {
  return git(folder, ['--version']).then(
    () => true,
    () => false,
  );
}

/** Reads only, and fetches nothing. Rejects with git's own words. */
export async function gitStateOf(folder: string): Promise<GitState> {
  const lines = (await git(folder, ['status', '--porcelain=v2', '--branch', '--untracked-files=normal', '--', '.']))
    .split('\n')
    .filter(Boolean);
  const header = (name: string): string | undefined =>
    lines.find((line) => line.startsWith(`# branch.${name} `))?.slice(`# branch.${name} `.length);
  const [ahead = 0, behind = 0] = header('ab')?.match(/\d+/g)?.map(Number) ?? [];
  return {
    branch: header('head') === '(detached)' ? undefined : header('head'),
    commit: /^[\da-f]{7}/.exec(header('oid') ?? '')?.[0],
    remote: await remoteOf(folder),
    changedFiles: lines.filter((line) => !line.startsWith('#')).length,
    ahead,
    behind,
  };
}

/** As configured: `git remote get-url` would apply `insteadOf`, which is a common home for tokens. */
async function remoteOf(folder: string): Promise<string | undefined> {
  // Git fails when no key matches.
  const listed = await git(folder, ['config', '-z', '--get-regexp', String.raw`^remote\..*\.url$`]).catch(() => '');
  const remotes = listed.split('\0').filter(Boolean);
  const chosen = remotes.find((entry) => entry.startsWith('remote.origin.url\n')) ?? remotes[0];
  return chosen && withoutCredentials(chosen.slice(chosen.indexOf('\n') + 1));
}
