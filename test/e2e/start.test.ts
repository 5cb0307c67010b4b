import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { PROJECT_ROOT } from '../../scripts/support/programs.mjs';
import { START_TIMEOUT_MS } from '../../scripts/vscode/window.mjs';
import { tempFolder } from '../support/temp-folder';
import { until } from '../support/vscode';

/** `npm start` on a machine without a display, keeping its files in a folder of the test's. */
async function start(variables = {}) {
  const scratch = tempFolder();
  const env = { ...process.env, TMPDIR: scratch, DISPLAY: '', WAYLAND_DISPLAY: '', ...variables };
  const script = spawn(process.execPath, ['--import=tsx', 'scripts/start.mts'], { cwd: PROJECT_ROOT, env });
  const ended = once(script, 'exit');
  onTestFinished(async () => {
    script.kill();
    await ended;
  });
  let output = '';
  for (const stream of [script.stdout, script.stderr]) stream.on('data', (data) => (output += data));
  const printed = () => {
    if (script.exitCode !== null) throw new Error(output);
    return /is at (\S+)\nPassword: (\S+)\n/.exec(output);
  };
  const [, url, password] = await until(printed, 'the address and the password', START_TIMEOUT_MS);
  return { url, password, scratch };
}

async function logIn(url, password) {
  const body = new URLSearchParams({ password });
  const { headers } = await fetch(new URL('/login', url), { method: 'POST', body, redirect: 'manual' });
  return headers.get('set-cookie')?.split(';')[0] ?? '';
}

const visit = (url, cookie = '') => fetch(url, { headers: { cookie }, redirect: 'manual' });

// Desktop VS Code serves nothing, and elsewhere than on Linux `npm start` would open a browser.
const serves = test.runIf(process.platform === 'linux' && process.env.PLANWARDEN_HOST !== 'desktop');

serves('npm start lets in only whoever has the password that it printed', async () => {
  const { url, password, scratch } = await start({ PASSWORD: 'inherited', HASHED_PASSWORD: 'inherited' });
  expect(password).toMatch(/^[\da-f]{32}$/);
  expect((await visit(url)).headers.get('location')).toMatch(/^\.\/login/);
  expect((await visit(new URL(`/vscode-remote-resource?path=${PROJECT_ROOT}/LICENSE`, url))).status).toBe(401);
  expect(await logIn(url, 'inherited')).toBe('');
  const cookie = await logIn(url, password);
  expect(await (await visit(url, cookie)).text()).toContain('vscode-workbench-web-configuration');

  const session = cookie.split('=')[1];
  const commands = execFileSync('ps', ['-eww', '-o', 'args'], { encoding: 'utf8' })
    .split('\n')
    .filter((line) => line.includes(scratch) || line.includes('code-server'))
    .join('\n');
  expect(commands).toContain(scratch);
  expect([password, session].filter((secret) => (commands + url).includes(secret))).toEqual([]);

  const files = fs
    .readdirSync(scratch, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.join(entry.parentPath, entry.name));
  const holding = (secret) => files.filter((file) => fs.readFileSync(file).includes(secret));
  expect(holding(password)).toEqual([]);
  expect(holding(session).map((file) => fs.statSync(file).mode & 0o777)).toEqual([0o600]);

  expect((await start()).password).not.toBe(password);
});
