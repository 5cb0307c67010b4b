import fs from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { type Installed, installPackage } from '../support/installed';
import { put, repository } from '../support/repository';

let installed: Installed;
beforeAll(() => void (installed = installPackage()));
afterAll(() => installed?.remove());

const CHECK = 'grep -q tax cart.js || { cat reason.txt; exit 1; }\n';
const task = (id, body) => `### Task ${id}: Work\n\n${body}\n\n`;
const RED = 'Run: `sh check.sh`\nExpected: FAIL with "the tax is missing"';
const GREEN = 'Run: `sh check.sh`\nExpected: PASS';

function project(tasks) {
  const plan = `# Tax Implementation Plan\n\n**Goal:** Charge the tax.\n\n${tasks}`;
  const cwd = repository({ 'plan.md': plan, 'check.sh': CHECK, 'reason.txt': 'the tax is missing', 'cart.js': '' });
  const run = (...args) => installed.run(args, { cwd });
  const verify = (...args) => {
    const { status, stdout } = run('verify', 'plan.md', '--yes', '--format', 'json', ...args);
    const { steps } = JSON.parse(stdout);
    return [status, ...steps.map(({ id, criteria }) => `${id}: ${criteria.map(({ outcome }) => outcome).join(' ')}`)];
  };
  return { run, verify, plan, write: (files) => put(cwd, files) };
}

test('a failure counts for its reason alone, and is not demanded of a built task', () => {
  const { run, verify, write } = project(task(1, `${RED}\n\n${GREEN}`) + task(2, 'Tell the shop.'));
  expect(verify()).toEqual([1, '1: verified failed']);
  write({ 'reason.txt': 'the disk is full' });
  expect(verify()).toEqual([1, '1: failed failed']);
  write({ 'cart.js': 'tax' });
  expect(verify()).toEqual([0, '1: built verified']);
  expect(run('next', 'plan.md').stdout).toMatch(/Charge the tax[^]*Tell the shop/);
});

test('a tick is no evidence: it is verified, warned about, and rerun by --all', () => {
  const { run, verify, write } = project(task(1, `- [x] Add the tax\n\n${GREEN}`));
  expect(verify()).toEqual([1, '1: failed']);
  expect(run('check', 'plan.md').stdout).toContain('progress/ticked-over-failure');
  expect(run('verify', 'plan.md', '--step', '1', '--tick', '1').stderr).toContain('failed when it last ran');
  expect(verify('--all')).toEqual([1, '1: failed']);
  write({ 'cart.js': '/* eslint-disable */ tax' });
  expect(verify('--all')).toEqual([1, '1: failed']);
  write({ 'cart.js': 'tax' });
  expect(verify('--all')).toEqual([0, '1: verified']);
});

test('a baseline verifies nothing, and shows a task that nothing could fail', () => {
  const { run, verify } = project(task(1, 'Run: `test -f cart.js`\nExpected: exit 0') + task(2, GREEN));
  expect(verify('--baseline', '--step', '2')).toEqual([0, '2: failed']);
  expect(verify('--baseline')).toEqual([1, '1: verified']);
  expect(run('status', 'plan.md').stdout).toContain('(1 open; proves nothing');
  expect(run('verify', 'plan.md', '--yes').stdout).toContain('That proves nothing');
  expect(run('next', 'plan.md').stdout).toContain('Task 1 of 2');
});

test("the plan's own checks run once its tasks are done, and blocked work is no pass", () => {
  const closing = '## Verification\n\n- `test -f rates.js` exits 0\n';
  const { verify, write, plan } = project(task(1, `- [ ] Add the tax\n\n**Status:** blocked\n\n${GREEN}`) + closing);
  expect(verify()).toEqual([1]);
  write({ 'cart.js': 'tax', 'plan.md': plan.replace('[ ]', '[x]') });
  expect(verify()).toEqual([1, '1: verified', 'final: failed']);
  write({ 'rates.js': '' });
  expect(verify('--all')).toEqual([0, '1: verified', 'final: verified']);
});

test('the shipped ecosystem plan is mapped, pinned, rerun with consent and handed off', () => {
  const cwd = path.join(installed.project, 'examples');
  fs.cpSync('examples', cwd, { recursive: true });
  const run = (...args) => installed.run([...args, '--root', cwd], { cwd });
  const plan = 'plans/ecosystem-sound.md';
  const { repositories } = JSON.parse(run('map', plan, '--format', 'json').stdout);
  expect(repositories.map(({ name }) => name)).toEqual(expect.arrayContaining(['code-kit', 'locker', 'courier-app']));
  expect(run('pin', plan).stdout).toContain('Pinned 3 places');
  expect(run('facts', plan, '--run').status).toBe(2);
  expect(run('facts', plan, '--yes').status).toBe(0);
  put(cwd, { 'repos/parcel-service/drill.js': 'console.log("opened");' });
  expect(run('facts', plan, '--yes').status).toBe(1);
  expect(run('handoff', plan, '--workstream', 'WS2', '--out', 'plans/kit.md').status).toBe(0);
  expect(run('new', 'step', '--out', 'plans/kit.md').stderr).toContain('exists already');
  expect(run('next', 'plans/kit.md').stdout).toContain('repos/code-kit/src/codes.js');
  fs.rmSync(path.join(cwd, 'repos/locker'), { recursive: true });
  expect(run('map', plan).stdout).toMatch(/names it: repos\/locker\. .*"roots"/);
});
