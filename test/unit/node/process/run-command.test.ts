import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { runCommand } from '../../../../extension/node/process/run-command';

vi.setConfig({ testTimeout: 60_000 });
let folder;
beforeEach(() => void (folder = fs.mkdtempSync(path.join(os.tmpdir(), 'planwarden-'))));
afterEach(() => fs.rmSync(folder, { recursive: true, maxRetries: 5 }));

function script(source, options = {}) {
  fs.writeFileSync(path.join(folder, 'script.cjs'), source);
  return runCommand('node script.cjs', { folder, ...options });
}

function isAlive(pid) {
  try {
    process.kill(pid, 0);
    // In a container nothing may reap an orphan, which then stays as a zombie.
    return process.platform !== 'linux' || !/\) Z /.test(fs.readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

test('gives the exit status and both outputs without colours, and no input', async () => {
  const source = `process.stdin.resume().on('end', () => { console.log('\\x1b[31mout'); console.error('err'); process.exitCode = 3; });`;
  expect(await script(source)).toEqual({
    ended: 'exited',
    exitCode: 3,
    stdout: 'out\n',
    stderr: 'err\n',
    truncated: false,
  });
});

test('keeps the start and the end of endless output', async () => {
  const { stdout, truncated } = await script(`console.log('first' + 'x'.repeat(2e7) + 'last');`);
  expect([stdout.slice(0, 5), stdout.slice(-5), stdout.length < 2_200_000, truncated]).toEqual([
    'first',
    'last\n',
    true,
    true,
  ]);
});

test('stops at the time limit', async () => {
  expect(await script('setInterval(() => {}, 1000);', { timeLimitSeconds: 0.2 })).toMatchObject({ ended: 'timeout' });
});

test('a cancel ends a child that ignores the request', async () => {
  const child = `process.on('SIGTERM', () => {}); fs.writeFileSync('pid', '' + process.pid); setInterval(() => {}, 1000);`;
  const stop = new AbortController();
  const run = script(
    `require('child_process').spawn(process.execPath, ['-e', ${JSON.stringify(child)}], { stdio: 'inherit' });`,
    { signal: stop.signal },
  );
  const pid = await vi.waitFor(() => Number(/\d+/.exec(fs.readFileSync(path.join(folder, 'pid'), 'utf8'))[0]), 30_000);
  expect(isAlive(pid)).toBe(true);
  stop.abort();
  expect((await run).ended).toBe('cancelled');
  await vi.waitFor(() => expect(isAlive(pid)).toBe(false), 30_000);
});
