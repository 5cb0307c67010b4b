import fs from 'node:fs/promises';
import path from 'node:path';

/** Takes a file of ticks or pins along with its renamed plan, but never over another. False if there is none. */
export async function moveSidecar(from: string, to: string, holds: 'ticks' | 'pins'): Promise<boolean> {
  const [source, target] = await Promise.all([from, to].map((file) => fs.lstat(file).catch(() => undefined)));
  if (!source) return false;
  // Where letter case does not count, a plan renamed only in case finds its own file there.
  if (target && target.ino !== source.ino) {
    throw new Error(`The plan's ${holds} stay in ${path.basename(from)}, because ${path.basename(to)} exists already.`);
  }
  await fs.rename(from, to);
  return true;
}
