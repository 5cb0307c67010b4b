import fs from 'node:fs';

const TRANSCRIPT_BYTES = 16_000_000;

export function endOf(file: string): string {
  const stats = fs.statSync(file);
  if (!stats.isFile()) return '';
  const buffer = Buffer.alloc(Math.min(stats.size, TRANSCRIPT_BYTES));
  const handle = fs.openSync(file, 'r');
  try {
    return buffer.toString('utf8', 0, fs.readSync(handle, buffer, 0, buffer.length, stats.size - buffer.length));
  } finally {
    fs.closeSync(handle);
  }
}
