import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { movePins, writePins } from '../../../../extension/node/ecosystem/pin-file';

const pin = { fact: 'It boots.', cited: 'boot.c', file: '../locker/boot.c', repository: '../locker', place: 'digest' };
let folder;
const at = (name) => path.join(folder, name);
const pinsAt = (name) => JSON.parse(fs.readFileSync(at(name), 'utf8')).pins;

beforeEach(() => {
  folder = fs.mkdtempSync(path.join(os.tmpdir(), 'planwarden-'));
  fs.mkdirSync(at('plans/ready'), { recursive: true });
  writePins(at('plans/a.md'), [pin]);
});
afterEach(() => fs.rmSync(folder, { recursive: true }));

test('pins follow a new name unchanged', async () => {
  await movePins(at('plans/a.md'), at('plans/b.md'));
  expect(pinsAt('plans/b.pins.json')).toEqual([pin]);
});

test('pins point at the same files from another folder', async () => {
  await movePins(at('plans/a.md'), at('plans/ready/a.md'));
  expect(pinsAt('plans/ready/a.pins.json')).toEqual([
    { ...pin, file: '../../locker/boot.c', repository: '../../locker' },
  ]);
});

test('a corrupt pin file moves, and keeps its bytes', async () => {
  fs.writeFileSync(at('plans/a.pins.json'), '{');
  await expect(movePins(at('plans/a.md'), at('plans/ready/a.md'))).rejects.toThrow('a.pins.json');
  expect(fs.readFileSync(at('plans/ready/a.pins.json'), 'utf8')).toBe('{');
});
