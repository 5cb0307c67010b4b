import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, realpathSync } from 'node:fs';
import fs from 'node:fs/promises';
import path from 'node:path';
import { isCommentsPath } from '../../../shared/records/comments/file';
import { isProgressPath } from '../../../shared/records/ticks/file';
import { relativePath } from '../disk/paths';

const TIME_LIMIT_MS = 60_000;
const SUBMODULE_MODE = '160000';
const OUTPUT_LIMIT_BYTES = 256 * 1024 * 1024;

/** Rejects with git's own words. Never call it for an untrusted workspace, whose configuration can name programs. */
export function git(folder: string, args: readonly string[], input = '', env = process.env): Promise<string> {
  const options = { cwd: folder, env, timeout: TIME_LIMIT_MS, maxBuffer: OUTPUT_LIMIT_BYTES, windowsHide: true };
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

/**
 * Takes in submodules and nested repositories. Undefined where git sees no file, as outside a repository. Staging and
 * committing do not change the result, and nothing is written.
 */
export async function hashFiles(folder: string): Promise<FileHashes | undefined> {
  const hashes = await hashRepository(folder).catch(() => undefined);
  return hashes?.size ? hashes : undefined;
}

async function hashRepository(folder: string): Promise<Map<string, string>> {
  const list = async (...options: string[]): Promise<string[]> =>
    (await git(folder, ['ls-files', '-z', ...options])).split('\0').filter(Boolean);
  const [staged, changed, ignored] = await Promise.all([
    list('--stage', '-v'),
    list('--modified', '--others', '--exclude-standard'),
    list('--others', '--ignored', '--exclude-standard', '--directory'),
  ]);
  const hashes = new Map<string, string>();
  const folders = changed.filter((file) => file.endsWith('/'));
  for (const line of staged) {
    const [tag, mode, hash = ''] = line.split(' ');
    const file = line.slice(line.indexOf('\t') + 1);
    hashes.set(file, hash);
    if (mode === SUBMODULE_MODE) folders.push(`${file}/`);
    // Git was told not to look at this file.
    else if (tag !== 'H') changed.push(file);
  }
  for (const [file, hash] of await hashChanged(folder, changed.filter(isProjectFile))) {
    if (hash === undefined) hashes.delete(file);
    else hashes.set(file, hash);
  }
  // A folder of clones is often ignored, one by one or as a whole.
  for (const name of ignored.filter((each) => each.endsWith('/') && !each.endsWith('node_modules/'))) {
    const children = await fs.readdir(path.join(folder, name), { withFileTypes: true }).catch(() => []);
    if (children.some((child) => child.name === '.git')) folders.push(name);
    else folders.push(...children.filter((child) => child.isDirectory()).map((child) => `${name}${child.name}/`));
  }
  for (const name of new Set(folders)) {
    if (name === './' || !(await isRepository(path.join(folder, name)))) continue;
    hashes.delete(name.slice(0, -1));
    for (const [file, hash] of await hashRepository(path.join(folder, name))) hashes.set(name + file, hash);
  }
  return hashes;
}

/** A linked worktree is another checkout, and no part of this one. */
async function isRepository(folder: string): Promise<boolean> {
  const marker = path.join(folder, '.git');
  const found = await fs.lstat(marker).catch(() => undefined);
  if (!found?.isFile()) return found !== undefined;
  return !/[\\/]worktrees[\\/][^\\/]+$/.test((await fs.readFile(marker, 'utf8')).trim());
}

/** Whether a path exists whose changes `treeDigest` would not show: an ignored one, one outside, or the plan. */
export function escapesDigest(root: string, hashes: FileHashes, planPath: string, name: string): boolean {
  const absolute = path.resolve(root, name);
  if (!existsSync(absolute)) return false;
  const file = relativePath(realpathSync(root), realpathSync(absolute));
  if (file === '' || file === '.') return false;
  return file === planPath || !(hashes.has(file) || [...hashes.keys()].some((each) => each.startsWith(`${file}/`)));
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
    } else if (found.isFile()) regular.push(file);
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
  return !isProgressPath(file) && !isCommentsPath(file) && !file.startsWith('.cvm/');
}

/** What evidence calls `tree`. It leaves out the plan and all records of progress, which no criterion is about. */
export function treeDigest(hashes: FileHashes, planPath: string): string {
  const digest = createHash('sha256');
  for (const file of [...hashes.keys()].sort()) {
    if (file !== planPath && isProjectFile(file)) digest.update(`${file}\0${hashes.get(file)}\0`);
  }
  return digest.digest('hex').slice(0, 16);
}
