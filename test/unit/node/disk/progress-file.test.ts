import { execFile } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { buildSync } from 'esbuild';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { readProgress, updateProgress } from '../../../../extension/node/disk/progress-file';
import { withDone } from '../../../../shared/records/ticks/ticks';

let folder, plan, file;
beforeEach(() => {
  folder = fs.mkdtempSync(path.join(os.tmpdir(), 'planwarden-'));
  [plan, file] = [path.join(folder, 'plan.md'), path.join(folder, 'plan.progress.json')];
});
afterEach(() => fs.rmSync(folder, { recursive: true }));

const tick = (criterion, done = true) =>
  updateProgress(plan, (ticks) => withDone(ticks, { block: '01-a', criterion }, done, 'now'));

test('a tick and its undoing leave nothing behind', async () => {
  await Promise.all([tick('A'), tick('A', false)]);
  expect(fs.readdirSync(folder)).toEqual([]);
});

test('ticks from several processes at once are all kept', { timeout: 60_000 }, async () => {
  const script = path.join(folder, 'tick.cjs');
  const contents = `import { updateProgress } from './extension/node/disk/progress-file';
    for (let n = 0; n < 25; n++)
      updateProgress(process.argv[2], (ticks) => [...ticks, { block: process.argv[3], criterion: '' + n, time: '' }]);`;
  buildSync({ stdin: { contents, resolveDir: process.cwd() }, bundle: true, platform: 'node', outfile: script });
  await Promise.all(['a', 'b', 'c'].map((name) => promisify(execFile)(process.execPath, [script, plan, name])));
  expect((await readProgress(plan)).ticks).toHaveLength(75);
});

test.each(['{"version": 1', '{"version": 9, "ticks": []}', ''])(
  '%j is reported and never overwritten',
  async (text) => {
    fs.writeFileSync(file, text);
    await expect(tick('A')).rejects.toThrow(/^plan\.progress\.json .* left as it is/);
    expect(fs.readFileSync(file, 'utf8')).toBe(text);
    expect(fs.readdirSync(folder)).toEqual(['plan.progress.json']);
  },
);

test('the lock of a process that died is taken over', async () => {
  fs.writeFileSync(`${file}.lock`, '');
  fs.utimesSync(`${file}.lock`, 0, 0);
  await tick('A');
  expect((await readProgress(plan)).ticks).toHaveLength(1);
});

test('line ends and unknown fields are kept', async () => {
  fs.writeFileSync(file, '{"version": 1,\r\n"ticks": [{"block": "b", "criterion": "c", "time": "", "note": "mine"}]}');
  await tick('A');
  expect(fs.readFileSync(file, 'utf8')).toContain('"note": "mine"\r\n');
});

test.each(['utf8', 'utf16le'])(
  'a file saved as %s with a byte order mark is read, and keeps both',
  async (encoding) => {
    await tick('Café');
    fs.writeFileSync(file, `\uFEFF${fs.readFileSync(file, 'utf8')}`, encoding);
    await tick('Thé');
    expect(fs.readFileSync(file, encoding)).toMatch(/^\uFEFF\{[^]*Café[^]*Thé/);
  },
);
