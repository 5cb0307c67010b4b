import { type ChildProcess, execFile, spawn } from 'node:child_process';
import fs from 'node:fs';
import type { Readable } from 'node:stream';
import { stripVTControlCharacters } from 'node:util';
import type { CommandResult } from '../../../shared/checks/criteria/types';

export const POSIX_SHELL = process.platform !== 'win32';
export const DEFAULT_TIME_LIMIT_SECONDS = 600;
/** For each of standard output and standard error. Past it, the middle is dropped. */
const OUTPUT_LIMIT_CHARACTERS = 2_000_000;
/** How long a command has to end by itself once it is told to, and its pipes to close once it has. */
const GRACE_MS = 2000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export interface RunOptions {
  readonly folder: string;
  readonly timeLimitSeconds?: number;
  readonly signal?: AbortSignal;
  /** Asks for `pipeStatuses`. */
  readonly watchPipe?: boolean;
}

/** Runs a shell line with no input. However it ends, whatever it started is ended too. */
export function runCommand(line: string, options: RunOptions): Promise<CommandResult> {
  const { folder, signal, timeLimitSeconds = DEFAULT_TIME_LIMIT_SECONDS } = options;
  if (signal?.aborted) {
    return Promise.resolve({ ended: 'cancelled', exitCode: undefined, stdout: '', stderr: '', truncated: false });
  }
  return new Promise((resolve, reject) => {
    const hasBash = POSIX_SHELL && fs.existsSync('/bin/bash');
    const watches = hasBash && options.watchPipe;
    const child = spawn(watches ? reportingPipe(line) : line, {
      cwd: folder,
      // Plans are written for bash, and /bin/sh is often a smaller shell.
      shell: hasBash ? '/bin/bash' : true,
      env: { ...process.env, NO_COLOR: '1', FORCE_COLOR: undefined, ELECTRON_RUN_AS_NODE: undefined },
      stdio: ['ignore', 'pipe', 'pipe', ...(watches ? (['pipe'] as const) : [])],
      // In a process group of its own, one signal reaches all its children.
      detached: POSIX_SHELL,
      windowsHide: true,
    });
    const pipes = child.stdio.slice(1) as Readable[];
    const [stdout, stderr, statuses] = pipes.map((pipe) => new Capture(pipe)) as [Capture, Capture, Capture?];
    let stopped: 'timeout' | 'cancelled' | undefined;
    let grace: NodeJS.Timeout | undefined;
    const endAll = (): void => {
      endChildren(child, 'SIGTERM');
      grace ??= setTimeout(() => {
        kill();
        for (const pipe of pipes) pipe.destroy();
      }, GRACE_MS);
    };
    const kill = (): void => endChildren(child, 'SIGKILL');
    const stop = (reason: 'timeout' | 'cancelled'): void => {
      stopped ??= reason;
      endAll();
    };
    const cancel = (): void => stop('cancelled');
    const limit = setTimeout(() => stop('timeout'), Math.min(timeLimitSeconds * 1000, LONGEST_TIMER_MS));
    const release = (): void => {
      for (const timer of [limit, grace]) clearTimeout(timer);
      signal?.removeEventListener('abort', cancel);
      process.off('exit', kill);
    };
    signal?.addEventListener('abort', cancel);
    process.on('exit', kill);
    // Output may still be on its way, as from `tee` in a process substitution; only then are leftovers ended.
    child.on('exit', () => {
      clearTimeout(limit);
      grace ??= setTimeout(() => {
        grace = undefined;
        endAll();
      }, GRACE_MS);
    });
    child.on('error', (error) => {
      release();
      reject(error);
    });
    child.on('close', (code) => {
      release();
      kill();
      const ended = stopped ?? (code === null ? 'killed' : 'exited');
      resolve({
        ended,
        exitCode: ended === 'exited' ? (code ?? undefined) : undefined,
        pipeStatuses: statuses?.text().match(/\d+/g)?.map(Number),
        stdout: stdout.text(),
        stderr: stderr.text(),
        truncated: stdout.truncated || stderr.truncated,
      });
    });
  });
}

/** Writes the statuses of the line's last pipe to descriptor 3, which the line itself does not get. */
function reportingPipe(line: string): string {
  return `{ ${line}\n} 3>&-; set -- "$?" "\${PIPESTATUS[*]}"; echo "$2" >&3; exit "$1"`;
}

function endChildren({ pid, exitCode }: ChildProcess, signal: NodeJS.Signals): void {
  if (pid === undefined) return;
  try {
    if (POSIX_SHELL) process.kill(-pid, signal);
    else if (exitCode === null) execFile('taskkill', ['/pid', String(pid), '/t', '/f'], () => undefined);
  } catch {
    // The group is empty already.
  }
}

/** Keeps the start and the end of a stream. */
class Capture {
  truncated = false;
  private head = '';
  private tail = '';

  constructor(stream: Readable) {
    const half = OUTPUT_LIMIT_CHARACTERS / 2;
    stream.setEncoding('utf8').on('data', (chunk: string) => {
      if (this.head.length < half) this.head += chunk;
      else this.tail += chunk;
      if (this.tail.length <= half) return;
      this.tail = this.tail.slice(-half / 2);
      this.truncated = true;
    });
  }

  text(): string {
    return stripVTControlCharacters(this.head + (this.truncated ? '\n…\n' : '') + this.tail);
  }
}
