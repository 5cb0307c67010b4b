import { spawnSync, type SpawnSyncOptions } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

export const PROJECT_ROOT = path.resolve(import.meta.dirname, '../..');

/** Runs a program to its end with its output shown, and throws if it fails. */
export function run(program: string, args: readonly string[], options: SpawnSyncOptions = {}): void {
  const { status, error, stderr } = spawnSync(program, args, { cwd: PROJECT_ROOT, stdio: 'inherit', ...options });
  if (status === 0) return;
  const cause = error?.message ?? `exit code ${status}`;
  throw new Error(`\`${[program, ...args].join(' ')}\` failed (${cause}).\n${stderr ?? ''}`.trim());
}

export function npm(args: readonly string[], options: SpawnSyncOptions = {}): void {
  if (process.platform !== 'win32') return run('npm', args, options);
  // npm is a batch file on Windows, which only a shell can start.
  run(['npm', ...args.map((arg) => `"${arg}"`)].join(' '), [], { ...options, shell: true });
}

/** The first of these programs that is on PATH. */
export function findProgram(...names: readonly string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  return names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(fs.existsSync);
}

/** Installs a Debian package where that needs no password, and says whether it did. */
export function tryAptInstall(name: string): boolean {
  if (process.getuid?.() !== 0 || !findProgram('apt-get')) return false;
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  run('apt-get', ['update', '-qq'], { env });
  run('apt-get', ['install', '-qq', '--yes', '--no-install-recommends', name], { env });
  return true;
}

/** Runs a script's work, and turns a failure into a message and an exit code instead of a stack trace. */
export async function main(work: () => Promise<void> | void): Promise<void> {
  try {
    await work();
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    process.exitCode = 1;
  }
}
