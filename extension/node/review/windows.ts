/** How a hook finds the windows of this user: each leaves a note, and its socket, in a folder that nobody else can enter. */

import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import * as v from 'valibot';
import { isReallyInside, realLocation } from '../disk/paths';
import { rootInWorktree } from '../git/checkouts';

const NOTE = v.object({
  version: v.literal(1),
  /** A home folder can be shared between machines, and a socket cannot. */
  host: v.string(),
  folders: v.array(v.string()),
  focusedAt: v.number(),
  /** Each side proves that it can read the note. On Windows, anybody can see a pipe's name, and take it once it is free. */
  hookKey: v.string(),
  windowKey: v.string(),
});

export type WindowNote = v.InferOutput<typeof NOTE>;
export type KnownWindow = WindowNote & { readonly id: string };

/** Not the temporary folder, where a sandboxed agent may write and so could pose as a window. */
export const ownFolder = (name: 'windows' | 'plans'): string =>
  path.resolve(process.env.PLANWARDEN_HOME || path.join(os.homedir(), '.planwarden'), name);

const noteFile = (id: string): string => path.join(ownFolder('windows'), `${id}.json`);
const socketFile = (id: string): string => path.join(ownFolder('windows'), `${id}.sock`);

export function addressOf(id: string): string {
  if (process.platform === 'win32') return `\\\\.\\pipe\\planwarden-${id}`;
  // Node would cut the path short, and so put the socket in another folder.
  if (Buffer.byteLength(socketFile(id)) > 103)
    throw new Error(`${ownFolder('windows')} is too long a path for a socket. Set PLANWARDEN_HOME to a shorter one.`);
  return socketFile(id);
}

function assertPrivate(folder: string): void {
  const { uid, mode } = fs.statSync(folder);
  if (process.getuid && (uid !== process.getuid() || (mode & 0o077) !== 0))
    throw new Error(`${folder} must be yours alone (chmod 700).`);
}

export function makeOwnFolder(name: Parameters<typeof ownFolder>[0]): string {
  const folder = ownFolder(name);
  fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
  assertPrivate(folder);
  return folder;
}

export function writeNote({ id, ...note }: KnownWindow): void {
  fs.writeFileSync(`${noteFile(id)}.tmp`, JSON.stringify(note), { mode: 0o600 });
  fs.renameSync(`${noteFile(id)}.tmp`, noteFile(id));
}

export function forgetWindow(id: string): void {
  for (const file of [noteFile(id), socketFile(id)]) fs.rmSync(file, { force: true });
}

/** Some may have gone. A note that is damaged or of another version is passed over. */
export function knownWindows(): KnownWindow[] {
  const folder = ownFolder('windows');
  if (!fs.existsSync(folder)) return [];
  assertPrivate(folder);
  return fs.readdirSync(folder).flatMap((name) => {
    const id = /^(\w+)\.json$/.exec(name)?.[1];
    try {
      return id ? { ...v.parse(NOTE, JSON.parse(fs.readFileSync(noteFile(id), 'utf8'))), id } : [];
    } catch {
      return [];
    }
  });
}

/** The best first: by how closely a folder fits, and then by which window was used last. */
export function windowsHolding(root: string): KnownWindow[] {
  const fit = (folder: string): number => {
    if (isReallyInside(folder, root)) return 2 + realLocation(folder).length;
    if (isReallyInside(root, folder)) return 2;
    return rootInWorktree(folder, root) ? 1 : 0;
  };
  return knownWindows()
    .map((window) => ({ window, fits: Math.max(0, ...window.folders.map(fit)) }))
    .filter(({ fits }) => fits > 0)
    .sort((a, b) => b.fits - a.fits || b.window.focusedAt - a.window.focusedAt)
    .map(({ window }) => window);
}
