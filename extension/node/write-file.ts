import fs from 'node:fs';
import path from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { Refusal } from '../../shared/engine/limits';
import { encode, type Encoding, UTF8 } from './encoding';

/** Replaces a file in one step, keeping its permissions and any symbolic link to it. Missing folders are made. */
export function writeTextFile(file: string, text: string, encoding: Encoding = UTF8): void {
  const mode = fs.statSync(file, { throwIfNoEntry: false })?.mode;
  // A rename would replace a read-only file too.
  if (mode !== undefined && (mode & 0o222) === 0) throw new Refusal('the file is read-only');
  fs.mkdirSync(path.dirname(file), { recursive: true });
  writeFileAtomic.sync(file, encode(text, encoding));
}
