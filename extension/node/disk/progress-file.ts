import path from 'node:path';
import {
  faultMessage,
  formatProgress,
  parseProgress,
  progressPathOf,
  type Stored,
} from '../../../shared/records/ticks/file';
import type { Tick } from '../../../shared/records/ticks/types';
import { type Loaded, loadSidecar, locked, saveSidecar } from './sidecar-file';

const storedIn = ({ text, fault }: Loaded): Stored =>
  text === undefined ? { ticks: [], ...(fault && { fault }) } : parseProgress(text);

/** Reads the progress file of the plan at an absolute path. */
export async function readProgress(planFile: string): Promise<Stored> {
  return storedIn(await loadSidecar(progressPathOf(planFile)));
}

/**
 * Changes a plan's ticks under a lock, so that editors, agents and the command line lose none of each other's.
 * Rejects, and writes nothing, if the file is corrupt or newer.
 */
export function updateProgress(planFile: string, change: (ticks: readonly Tick[]) => readonly Tick[]): Promise<void> {
  const file = progressPathOf(planFile);
  return locked(file, 'Progress', async () => {
    const old = await loadSidecar(file);
    const stored = storedIn(old);
    if (stored.fault) throw new Error(faultMessage(path.basename(file), stored.fault));
    const ticks = change(stored.ticks);
    const updated = formatProgress(ticks);
    if (updated !== formatProgress(stored.ticks))
      await saveSidecar(file, 'Progress', ticks.length > 0 ? updated : undefined, old);
  });
}
