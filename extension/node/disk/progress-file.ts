import fs from 'node:fs/promises';
import path from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import {
  faultMessage,
  formatProgress,
  parseProgress,
  progressPathOf,
  type Stored,
} from '../../../shared/records/ticks/file';
import type { Tick } from '../../../shared/records/ticks/types';
import { decode, type Decoded } from './encoding';
import { causeOf } from './text-file';
import { replaceable, writeTextFile } from './write-file';

/** A writer holds the lock for milliseconds, so one this old belongs to a process that died. */
const ABANDONED_AFTER_MS = 10_000;
const RETRY_MS = 15;

/** Reads the progress file of the plan at an absolute path. */
export async function readProgress(planFile: string): Promise<Stored> {
  return (await load(progressPathOf(planFile))).stored;
}

/**
 * Changes a plan's ticks under a lock, so that editors, agents and the command line lose none of each other's.
 * Rejects, and writes nothing, if the file is corrupt or newer.
 */
export function updateProgress(planFile: string, change: (ticks: readonly Tick[]) => readonly Tick[]): Promise<void> {
  const file = progressPathOf(planFile);
  return locked(file, async () => {
    const { text, encoding, stored } = await load(file);
    if (stored.fault) throw new Error(faultMessage(path.basename(file), stored.fault));
    const ticks = change(stored.ticks);
    const updated = formatProgress(ticks);
    if (updated === formatProgress(stored.ticks)) return;
    try {
      if (ticks.length > 0)
        writeTextFile(file, text?.includes('\r\n') ? updated.replaceAll('\n', '\r\n') : updated, encoding);
      else if (replaceable(file)) await fs.rm(file);
    } catch (error) {
      throw new Error(`Progress cannot be saved in ${path.basename(file)}: ${causeOf(error)}.`, { cause: error });
    }
  });
}

async function load(file: string): Promise<Partial<Decoded> & { stored: Stored }> {
  try {
    // Writing through a link would change a file somewhere else.
    if (!(await fs.lstat(file)).isFile()) return { stored: { ticks: [], fault: 'is not a regular file' } };
    const decoded = decode(await fs.readFile(file));
    return { ...decoded, stored: parseProgress(decoded.text) };
  } catch (error) {
    const code = codeOf(error);
    return { stored: code === 'ENOENT' ? { ticks: [] } : { ticks: [], fault: `cannot be read (${code})` } };
  }
}

const queues = new Map<string, Promise<unknown>>();

/** The queue keeps this process's own changes in order; the lock keeps other processes out. */
function locked(file: string, work: () => Promise<void>): Promise<void> {
  const result = (queues.get(file) ?? Promise.resolve()).then(async () => {
    const lock = `${file}.lock`;
    await acquire(lock);
    try {
      await work();
    } finally {
      await fs.rm(lock, { force: true });
    }
  });
  const settled = result.catch(() => undefined);
  queues.set(file, settled);
  void settled.then(() => queues.get(file) === settled && queues.delete(file));
  return result;
}

async function acquire(lock: string): Promise<void> {
  for (;;) {
    try {
      return await fs.writeFile(lock, '', { flag: 'wx' });
    } catch (error) {
      if (codeOf(error) !== 'EEXIST') {
        throw new Error(`Progress cannot be saved in ${path.dirname(lock)} (${codeOf(error)}).`, { cause: error });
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
