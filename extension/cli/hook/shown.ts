import { createHash } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

interface Remark {
  readonly rule: string;
  readonly message: string;
  readonly file?: string;
}

/**
 * Returns those that are new, and none once that has happened `mostTimes`. Throws if they cannot be recorded, since they
 * would then be shown for ever.
 */
export function markShown<T extends Remark>(identity: unknown, findings: readonly T[], mostTimes = Infinity): T[] {
  const digest = (value: unknown): string =>
    createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 32);
  const keyOf = ({ rule, file, message }: T): string => digest([rule, file, message]);
  const record = path.join(os.tmpdir(), `planwarden-shown-v1-${digest(identity)}`);
  const stats = fs.lstatSync(record, { throwIfNoEntry: false });
  if (stats && !stats.isFile()) return [];
  const shown = stats ? fs.readFileSync(record, 'utf8') : '';
  const fresh =
    shown.split('\n').length > mostTimes ? [] : findings.filter((finding) => !shown.includes(keyOf(finding)));
  if (fresh.length > 0) fs.appendFileSync(record, `${fresh.map(keyOf).join(' ')}\n`, { mode: 0o600 });
  return fresh;
}
