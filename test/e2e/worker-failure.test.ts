import fs from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { BARE_STATEFUL } from '../support/editor-plans';
import { launch, type VSCode } from '../support/vscode';

/** No known plan makes the worker fail, so the installed copy is given faults that a word in a plan sets off. */
const FAULTS = `'use strict';
require('node:worker_threads').parentPort.on('message', ({ method, args }) => {
  const hang = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
  if (method === 'check' && args.text.includes('CRASH')) throw new Error('out of order');
  if ((method === 'check' && args.text.includes('HANG')) || method === 'checkFiles') hang();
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
