import fs from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { readTextFile } from '../../../../extension/node/disk/text-file';
import { writeTextFile } from '../../../../extension/node/disk/write-file';
import { tempFolder } from '../../../support/temp-folder';

const TEXT = '# café “x”\r\n';

it.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark', Buffer.from(`\uFEFF${TEXT}`)],
  ['UTF-16 LE', Buffer.from(`\uFEFF${TEXT}`, 'utf16le')],
  ['UTF-16 BE', Buffer.from(`\uFEFF${TEXT}`, 'utf16le').swap16()],
])('reads %s and writes the same bytes back', (_, bytes) => {
  const file = path.join(tempFolder({ 'a.md': bytes }), 'a.md');
  const { text, encoding } = readTextFile(file);
  expect(text).toBe(TEXT);
  writeTextFile(file, text, encoding);
  expect(fs.readFileSync(file)).toEqual(bytes);
});

it.each([
  ['line 2 is not valid UTF-8', Buffer.from('# a\r\ncaf\xe9', 'latin1')],
  ['line 2 is not valid UTF-16LE', Buffer.from('\uFEFF# a\r\ncaf\uD800', 'utf16le')],
  ['line 2 is not valid UTF-16LE', Buffer.from('\uFEFF# a\r\ncafe', 'utf16le').subarray(0, -1)],
])('reads a file whose %s, and never writes it back', (cause, bytes) => {
  const file = path.join(tempFolder({ 'a.md': bytes }), 'a.md');
  const { text, encoding } = readTextFile(file);
  expect(text).toBe('# a\r\ncaf\uFFFD');
  expect(() => writeTextFile(file, text, encoding)).toThrow(cause);
  expect(fs.readFileSync(file)).toEqual(bytes);
});

it('takes a replacement character that the file really holds for text', () => {
  expect(readTextFile(path.join(tempFolder({ 'a.md': 'a \uFFFD' }), 'a.md')).encoding.fault).toBeUndefined();
});

it('refuses a binary file', () => {
  const folder = tempFolder({ 'a.md': Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 13]) });
  expect(() => readTextFile(path.join(folder, 'a.md'))).toThrow('binary');
});

it('keeps permissions and symbolic links, and leaves a read-only file alone', () => {
  const folder = tempFolder({ 'a.md': 'old' });
  const [file, link] = ['a.md', 'link.md'].map((name) => path.join(folder, name));
  fs.chmodSync(file, 0o660);
  const { mode } = fs.statSync(file);
  fs.symlinkSync(file, link);
  writeTextFile(link, 'new');
  expect([fs.readFileSync(file, 'utf8'), fs.statSync(file).mode, fs.lstatSync(link).isSymbolicLink()]).toEqual([
    'new',
    mode,
    true,
  ]);
  fs.chmodSync(file, 0o444);
  expect(() => writeTextFile(file, 'newer')).toThrow('read-only');
  expect(fs.readdirSync(folder).sort()).toEqual(['a.md', 'link.md']);
});

// Only root can make another user's file.
it.runIf(process.getuid?.() === 0)("keeps a file its owner's", () => {
  const file = path.join(tempFolder({ 'a.md': 'old' }), 'a.md');
  fs.chownSync(file, 1234, 4321);
  writeTextFile(file, 'new');
  expect(fs.statSync(file)).toMatchObject({ uid: 1234, gid: 4321 });
});
