import { spawnSync } from 'node:child_process';
import path from 'node:path';

const TIME_LIMIT_MS = 10_000;
const OUTPUT_LIMIT_BYTES = 256 * 1024 * 1024;

/**
 * A repository's configuration can name programs. What reads no file of the work tree starts no filter; that
 * leaves the file monitor, and the transport with which a partial clone fetches what it lacks. Both are turned off.
 */
export function ask(
  top: string,
  args: readonly string[],
  options: { input?: string; encoding?: 'latin1' } = {},
): { stdout: string; stderr: string } | undefined {
  const guards = ['--no-optional-locks', '--literal-pathspecs', '--work-tree=.', '-c', 'core.fsmonitor='];
  const result = spawnSync('git', ['-C', top, ...guards, ...args], {
    ...guardedStart(),
    encoding: 'utf8',
    ...options,
    timeout: TIME_LIMIT_MS,
    maxBuffer: OUTPUT_LIMIT_BYTES,
    windowsHide: true,
  });
  return result.status === 0 ? result : undefined;
}

/** For a git that is told its folder with `-C`. */
export function guardedStart(): { cwd: string; env: NodeJS.ProcessEnv } {
  // Inside a git hook, these name the repository that is being committed to.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^GIT_(?:DIR|COMMON_DIR|INDEX_FILE|WORK_TREE|\w+_PATHSPECS)$/.test(name),
  );
  return {
    // Windows looks for a program in the current folder first.
    cwd: path.dirname(process.execPath),
    env: { ...Object.fromEntries(inherited), GIT_NO_LAZY_FETCH: '1', GIT_ALLOW_PROTOCOL: 'none', LC_ALL: 'C' },
  };
}
