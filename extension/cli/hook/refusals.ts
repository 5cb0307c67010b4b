import { createHash } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

export const MAX_REFUSALS = 3;
const FORGET_AFTER_MS = 60 * 60 * 1000;

/** Counts how often in a row one plan of one session was refused: a mark for each time, in a temporary file. */
export class Refusals {
  private readonly file: string;

  constructor(...identity: readonly unknown[]) {
    const name = createHash('sha256').update(JSON.stringify(identity)).digest('hex').slice(0, 32);
    this.file = path.join(os.tmpdir(), `planwarden-refusals-v1-${name}`);
  }

  /** Returns the number of this refusal. Throws if it cannot be recorded, since it could then go on for ever. */
  add(): number {
    const stats = fs.lstatSync(this.file, { throwIfNoEntry: false });
    if (stats && (!stats.isFile() || Date.now() - stats.mtimeMs > FORGET_AFTER_MS)) this.clear();
    fs.appendFileSync(this.file, '.', { mode: 0o600 });
    return fs.statSync(this.file).size;
  }

  clear(): void {
    fs.rmSync(this.file, { force: true });
  }
}
