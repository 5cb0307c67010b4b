import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs/promises';
import path from 'node:path';
import { isProgressPath } from '../../shared/progress/file';

const TIME_LIMIT_MS = 60_000;
const OUTPUT_LIMIT_BYTES = 256 * 1024 * 1024;

/** Rejects with git's own words. Never call it for an untrusted workspace, whose configuration can name programs. */
export function git(folder: string, args: readonly string[], input = ''): Promise<string> {
  const options = { cwd: folder, timeout: TIME_LIMIT_MS, maxBuffer: OUTPUT_LIMIT_BYTES, windowsHide: true };
  return new Promise((resolve, reject) => {
    const child = execFile(
      'git',
      ['--no-optional-locks', '-c', 'core.fsmonitor=false', ...args],
      options,
      (error, stdout, stderr) =>
        error ? reject(new Error(stderr.trim() || stdout.trim() || error.message)) : resolve(stdout),
    );
    // A git that exits without reading its input closes the pipe; the callback reports why.
    child.stdin?.on('error', () => undefined).end(input);
  });
}

export async function headCommit(folder: string): Promise<string | undefined> {
  return (await git(folder, ['rev-parse', '--verify', 'HEAD']).catch(() => undefined))?.trim();
}

/** Each file under a folder that git does not ignore, with a hash of its content. */
export type FileHashes = ReadonlyMap<string, string>;

/** Undefined outside a repository. Staging and committing do not change the result, and nothing is written. */
export async function hashFiles(folder: string): Promise<FileHashes | undefined> {
  const list = async (...options: string[]): Promise<string[]> =>
    (await git(folder, ['ls-files', '-z', ...options])).split('\0').filter(Boolean);
  try {
    const [staged, changed] = await Promise.all([
      list('--stage'),
      list('--modified', '--others', '--exclude-standard'),
    ]);
    const hashes = new Map(staged.map((line) => [line.slice(line.indexOf('\t') + 1), line.split(' ')[1] ?? '']));
    for (const [file, hash] of await hashChanged(folder, changed.filter(isProjectFile))) {
      if (hash === undefined) hashes.delete(file);
      else hashes.set(file, hash);
    }
    return hashes;
  } catch {
    return undefined;
  }
}

/** A deleted file has no hash. */
async function hashChanged(folder: string, files: readonly string[]): Promise<Map<string, string | undefined>> {
  const hashes = new Map<string, string | undefined>();
  const regular: string[] = [];
  for (const file of files) {
    const absolute = path.resolve(folder, file);
    const found = await fs.lstat(absolute).catch(() => undefined);
    if (!found) hashes.set(file, undefined);
    else if (found.isSymbolicLink()) {
      hashes.set(file, (await git(folder, ['hash-object', '--stdin'], await fs.readlink(absolute))).trim());
    } else if (found.isDirectory()) hashes.set(file, await headCommit(absolute));
    else regular.push(file);
  }
  if (regular.length === 0) return hashes;
  const quoted = regular.map(
    (file) => `"${path.resolve(folder, file).replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n')}"`,
  );
  const output = (await git(folder, ['hash-object', '--stdin-paths'], `${quoted.join('\n')}\n`)).split('\n');
  regular.forEach((file, index) => hashes.set(file, output[index]));
  return hashes;
}

function isProjectFile(file: string): boolean {
  return !isProgressPath(file) && !file.startsWith('.cvm/');
}

/** What evidence calls `tree`. It leaves out the plan and all records of progress, which no criterion is about. */
export function treeDigest(hashes: FileHashes, planPath: string): string {
  const digest = createHash('sha256');
  for (const file of [...hashes.keys()].sort()) {
    if (file !== planPath && isProjectFile(file)) digest.update(`${file}\0${hashes.get(file)}\0`);
  }
  return digest.digest('hex').slice(0, 16);
}
