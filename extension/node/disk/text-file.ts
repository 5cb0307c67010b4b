import fs from 'node:fs';
import { LIMITS, Refusal } from '../../../shared/core/limits';
import { decode, type Decoded } from './encoding';

const CAUSES: Record<string, string> = {
  ENOENT: 'no such file or folder',
  ENOTDIR: 'no such file or folder',
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EISDIR: 'this is a folder',
  ELOOP: 'its symbolic links form a loop',
  ENAMETOOLONG: 'the name is too long',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the limit on the size of files was reached',
  EROFS: 'the file system is read-only',
};

/** Why a file could not be used, in one line and without its path. */
export function causeOf(error: unknown): string {
  const { code, message } = (error ?? {}) as Partial<NodeJS.ErrnoException>;
  return CAUSES[code ?? ''] ?? (message ?? String(error)).split('\n')[0] ?? '';
}

/** The text has no byte order mark. Throws for a file that is missing, binary or too large; see `causeOf`. */
export function readTextFile(file: string): Decoded {
  const stats = fs.statSync(file);
  // Reading a pipe or a device could block for ever.
  if (!stats.isFile()) throw new Refusal(stats.isDirectory() ? 'this is a folder' : 'this is not a regular file');
  if (stats.size > LIMITS.fileBytes) throw new Refusal(`too large: the limit is ${LIMITS.fileBytes / 1e6} MB`);
  return decode(fs.readFileSync(file));
}

const scratch = Buffer.allocUnsafeSlow(256 * 1024);

/** For a file that is known to be a regular one. A search reads thousands, nearly all small, and needs no more of each. */
export function readRegularFile(file: string): string {
  const descriptor = fs.openSync(file, fs.constants.O_RDONLY | fs.constants.O_NONBLOCK);
  try {
    let size = 0;
    for (let count = -1; count !== 0 && size < scratch.length; size += count)
      count = fs.readSync(descriptor, scratch, size, scratch.length - size, size);
    return (size < scratch.length ? decode(scratch.subarray(0, size)) : readTextFile(file)).text;
  } finally {
    fs.closeSync(descriptor);
  }
}

/** Undefined where the file does not exist; other failures throw. */
export function readTextIfPresent(file: string): Decoded | undefined {
  return fs.existsSync(file) ? readTextFile(file) : undefined;
}
