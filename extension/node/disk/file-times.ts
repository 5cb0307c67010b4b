import fs from 'node:fs';
import type { FileTimes } from '../../../shared/core/types';

export function timesOf(file: string): FileTimes | undefined {
  const stats = fs.statSync(file, { throwIfNoEntry: false });
  return stats && { created: stats.birthtimeMs, modified: stats.mtimeMs };
}
