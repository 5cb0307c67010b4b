import fs from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { BARE_STATEFUL } from '../support/editor-plans';
import { launch, type VSCode } from '../support/vscode';

/** No known plan makes the worker fail, so the installed copy is given faults that a word in a plan sets off. */
const FAULTS = `'use strict';
require('node:worker_threads').parentPort.on('message', ({ id, method, args }) => {
  const hang = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
  if (method === 'check' && args.text.includes('CRASH')) throw new Error('out of order');
  if ((method === 'check' && args.text.includes('HANG')) || /^(checkFiles|compareWork)$/.test(method)) hang();
  if (method === 'listPlans') {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1100);
    require('node:worker_threads').parentPort.postMessage({ id, type: 'progress', progress: { done: 5, total: 9 } });
    hang();
  }
});\n`;

let code: VSCode;
beforeAll(async () => {
  code = await launch({ files: { 'plan.md': BARE_STATEFUL } });
  // The extension starts with the first Markdown file.
  const worker = path.join(code.extensionFolder, 'dist/worker.js');
  fs.writeFileSync(worker, FAULTS + fs.readFileSync(worker, 'utf8'));
  await code.openFile('plan.md');
});
afterAll(() => code?.close());

const checked = () => code.statusItem(/Stateful plan: \d+ errors/).waitFor();

test.each([
  ['CRASH', 'it crashed (out of order)'],
  ['HANG', 'it gave no answer for 30 seconds'],
])('after a %s the user is told, old findings go, and a new worker takes over', async (word, cause) => {
  await checked();
  await code.goTo(6);
  await code.page.keyboard.insertText(word);
  await code.notification(cause).waitFor();
  await code.statusItem('Not checked yet').waitFor();
  await code.page.locator('.squiggly-error').first().waitFor({ state: 'detached' });

  await code.palette('File: Revert File');
  await checked();
  await code.palette('Notifications: Clear All Notifications');
});

test('a workspace audit does not hold up live findings, and can be cancelled', async () => {
  await code.palette('Planwarden: Audit All Plans in Workspace');
  const progress = code.notification('Auditing plans');
  await progress.waitFor();
  await code.quickFix(5, 5, 'Insert all');
  await code.statusItem(/Stateful plan: \d+ warnings/).waitFor();

  await progress.getByRole('button', { name: 'Cancel' }).click();
  await progress.waitFor({ state: 'detached' });
  await code.palette('File: Revert File');
  await checked();
  expect(await code.page.locator('.notification-list-item').count()).toBe(0);
});

test('a comparison of the work and a search for plans show progress, and can be cancelled', async () => {
  await code.palette('Planwarden: Compare Work with Plan');
  const progress = code.notification('Comparing the work');
  await progress.getByRole('button', { name: 'Cancel' }).click();
  await progress.waitFor({ state: 'detached' });
  const panel = await code.webview('[data-kind=checklist]');
  await panel.getByText('The comparison was cancelled.').waitFor();

  await panel.getByText('searching… 5/9').hover();
  await code.screenshot('long-work.png');
  await panel.getByRole('button', { name: 'Stop the search' }).click();
  await panel.getByText('The search was stopped.').waitFor();
  await panel.getByRole('button', { name: 'Search again' }).click();
  await panel.getByText('searching… 5/9').waitFor();
});
