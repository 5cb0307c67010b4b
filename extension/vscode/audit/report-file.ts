import fs from 'node:fs';
import path from 'node:path';
import { createFile } from '../../node/disk/write-file';

/**
 * Writes a report under the first free name in a folder, and returns its path. A file that already holds the same
 * text is returned as it is, so that auditing unchanged code leaves no second copy.
 */
export function saveReport(folder: string, text: string): string {
  for (let number = 1; ; number++) {
    const file = path.join(folder, number === 1 ? 'state-audit.md' : `state-audit-${number}.md`);
    try {
      createFile(file, Buffer.from(text));
      return file;
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code !== 'EEXIST' && code !== 'EISDIR') throw error;
      if (holds(file, text)) return file;
    }
  }
}

function holds(file: string, text: string): boolean {
  try {
    return fs.lstatSync(file).size === Buffer.byteLength(text) && fs.readFileSync(file, 'utf8') === text;
  } catch {
    return false;
  }
}
