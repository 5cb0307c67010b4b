import fs from 'node:fs';
import path from 'node:path';
import { Refusal } from '../../../shared/core/limits';
import { encode, type Encoding, UTF8 } from './encoding';
import { isInside, isReallyInside, realLocation } from './paths';

/** A repository could ship any of its files or folders as a link to one of the user's own. Call this before writing. */
export function assertStaysIn(root: string, file: string): void {
  const seemsInside = isInside(root, file) || isInside(realLocation(root), file);
  if (seemsInside && !isReallyInside(root, file)) throw new Refusal('it is a link that leaves the workspace');
}

export function writeTextFile(file: string, text: string, encoding: Encoding = UTF8): void {
  replaceFiles(new Map([[file, encode(text, encoding)]]));
}

/**
 * Replaces each file in one step, keeping its owner, its permissions and any symbolic link to it. Missing folders are
 * made. None is touched until all the new contents are on disk.
 */
export function replaceFiles(contents: ReadonlyMap<string, Buffer>): void {
  const drafts = new Map<string, string>();
  try {
    for (const [file, bytes] of contents) {
      const target = realLocation(file);
      const old = replaceable(target);
      const draft = path.join(path.dirname(target), `.planwarden-${Math.random().toString(36).slice(2)}.tmp`);
      fs.mkdirSync(path.dirname(target), { recursive: true });
      createFile(draft, bytes, old);
      drafts.set(draft, target);
    }
    for (const [draft, target] of drafts) fs.renameSync(draft, target);
  } catch (error) {
    for (const draft of drafts.keys()) fs.rmSync(draft, { force: true });
    throw error;
  }
}

/** Makes a whole new file or none, and fails with `EEXIST` if the name is taken. `like` gives its owner and permissions. */
export function createFile(file: string, bytes: Buffer, like?: fs.Stats): void {
  const descriptor = fs.openSync(file, 'wx', like && 0o600);
  try {
    try {
      if (like) copyAccess(like, descriptor);
      fs.writeFileSync(descriptor, bytes);
      fs.fsyncSync(descriptor);
    } finally {
      fs.closeSync(descriptor);
    }
  } catch (error) {
    fs.rmSync(file, { force: true });
    throw error;
  }
}

/** Throws for a file that may not be changed. Renaming or deleting asks only the folder's permissions, not the file's. */
export function replaceable(file: string): fs.Stats | undefined {
  const stats = fs.statSync(file, { throwIfNoEntry: false });
  if (!stats) return undefined;
  if (!stats.isFile()) throw new Refusal('this is not a regular file');
  if ((stats.mode & 0o222) === 0) throw new Refusal('the file is read-only');
  fs.accessSync(file, fs.constants.W_OK);
  return stats;
}

function copyAccess({ uid, gid, mode }: fs.Stats, descriptor: number): void {
  const made = fs.fstatSync(descriptor);
  try {
    if (made.uid !== uid || made.gid !== gid) fs.fchownSync(descriptor, uid, gid);
  } catch {
    if (made.uid !== uid) throw new Refusal('the file belongs to another user');
  }
  if (made.mode !== mode) fs.fchmodSync(descriptor, mode);
}
