/** Reading, writing and moving the files that are stored beside a plan. `noun` starts a sentence: "Progress". */

import fs from 'node:fs/promises';
import path from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import type { Unusable } from '../../../shared/records/sidecar';
import { decode, type Decoded } from './encoding';
import { causeOf } from './text-file';
import { replaceable, writeTextFile } from './write-file';

/** A writer holds the lock for milliseconds, so one this old belongs to a process that died. */
const ABANDONED_AFTER_MS = 10_000;
const RETRY_MS = 15;

/** Empty if there is no such file. */
export type Loaded = Partial<Decoded & Unusable>;

export async function loadSidecar(file: string): Promise<Loaded> {
  try {
    // Writing through a link would change a file somewhere else.
    return (await fs.lstat(file)).isFile() ? decode(await fs.readFile(file)) : { fault: 'is not a regular file' };
  } catch (error) {
    const code = codeOf(error);
    return code === 'ENOENT' ? {} : { fault: `cannot be read (${code})` };
  }
}

/** Keeps the line ends and encoding of the `old` file. Without a text, it deletes the file. */
export async function saveSidecar(file: string, noun: string, text: string | undefined, old: Loaded): Promise<void> {
  try {
    if (text) writeTextFile(file, old.text?.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text, old.encoding);
    else if (replaceable(file)) await fs.rm(file);
  } catch (error) {
    throw new Error(`${noun} cannot be saved in ${path.basename(file)}: ${causeOf(error)}.`, { cause: error });
  }
}

/** Takes a file along with its renamed plan, but never over another. False if there is none. */
export async function moveSidecar(from: string, to: string, holds: string): Promise<boolean> {
  const [source, target] = await Promise.all([from, to].map((file) => fs.lstat(file).catch(() => undefined)));
  if (!source) return false;
  // Where letter case does not count, a plan renamed only in case finds its own file there.
  if (target && target.ino !== source.ino) {
    throw new Error(`The plan's ${holds} stay in ${path.basename(from)}, because ${path.basename(to)} exists already.`);
  }
  // Another window, or the plan itself on being opened, may have been quicker.
  return fs.rename(from, to).then(
    () => true,
    (error: unknown) => (codeOf(error) === 'ENOENT' ? false : Promise.reject(error)),
  );
}

const queues = new Map<string, Promise<unknown>>();

/** The queue keeps this process's own changes in order; the lock keeps other processes out. */
export function locked<T>(file: string, noun: string, work: () => Promise<T>): Promise<T> {
  const result = (queues.get(file) ?? Promise.resolve()).then(async () => {
    const lock = `${file}.lock`;
    await acquire(lock, noun);
    try {
      return await work();
    } finally {
      await fs.rm(lock, { force: true });
    }
  });
  const settled = result.catch(() => undefined);
  queues.set(file, settled);
  void settled.then(() => queues.get(file) === settled && queues.delete(file));
  return result;
}

async function acquire(lock: string, noun: string): Promise<void> {
  for (;;) {
    try {
      return await fs.writeFile(lock, '', { flag: 'wx' });
    } catch (error) {
      if (codeOf(error) !== 'EEXIST') {
        throw new Error(`${noun} cannot be saved in ${path.dirname(lock)} (${codeOf(error)}).`, { cause: error });
      }
    }
    const held = await fs.lstat(lock).catch(() => undefined);
    if (held && Math.abs(Date.now() - held.mtimeMs) > ABANDONED_AFTER_MS) await fs.rm(lock, { force: true });
    else await delay(RETRY_MS);
  }
}

function codeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? (error as Error).message;
}
