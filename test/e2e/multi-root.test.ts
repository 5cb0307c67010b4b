import fs from 'node:fs';
import path from 'node:path';
import type { Frame } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { SOLE_OWNER_PLAN, splitBrain } from '../support/split-brain';
import { eventually, launch, type VSCode } from '../support/vscode';
import { block, planOf } from '../unit/methods/step/authoring/support';

const STEPS = planOf(block('01-a', { criteria: ['`node --version` exits 0'] }));

let code: VSCode;
let panel: Frame;
beforeAll(async () => {
  // Enough code that its audit is still running when Cancel is clicked.
  const large = Array.from({ length: 1000 }, (_, index) => splitBrain(`large/${index}`));
  const plans = { 'notes/plan.md': SOLE_OWNER_PLAN, 'player/plan.md': SOLE_OWNER_PLAN };
  code = await launch({
    // None of this needs trust, so one window tries both kinds.
    trusted: false,
    folders: ['notes', 'player', 'large'],
    files: Object.assign(plans, { 'notes/steps.md': STEPS }, splitBrain('player'), ...large),
  });
  await code.palette('Planwarden: Focus on Checklist View');
  panel = await code.webview('[data-kind=checklist]');
});
afterAll(() => code?.close());

const listed = (folder: string) => panel.locator('.plan', { hasText: `plan.md ${folder}` });

test('the checklist tells plans of one name apart, and ticks the chosen one', async () => {
  await listed('player').click();
  await panel.getByRole('checkbox').click();
  await eventually(() => expect(code.readFile('player/plan.md')).toContain('[x]'));
  expect(code.readFile('notes/plan.md')).toBe(SOLE_OWNER_PLAN);
});

test('without trust the checklist ticks a criterion, and refuses to verify it', async () => {
  await panel.locator('.plan', { hasText: 'steps.md' }).click();
  await panel.getByRole('checkbox', { name: 'node --version' }).click();
  await eventually(() => expect(code.readFile('notes/steps.progress.json')).toContain('01-a'));
  await panel.getByRole('button', { name: 'Verify Step' }).click();
  await code.notification('Nothing is run in a workspace that you have not trusted').waitFor();
});

test('a plan is checked against the code of another folder, and the counts include the finding', async () => {
  await listed('notes').click();
  await code.statusItem(/^\s*Plan: no problems/).waitFor();
  await code.palette('Planwarden: Check Plan Against Code');
  await code.pick('player');
  await code.statusItem('Plan: 1 warning').waitFor();
  await panel.getByRole('button', { name: '1 problem' }).waitFor();
  await code.palette('Planwarden: Clear Source Audit Results');
  await code.statusItem('Plan: no problems').waitFor();
});

test('a cancelled audit leaves nothing, and the next writes its report in the chosen folder', async () => {
  await code.palette('Planwarden: Audit State Sovereignty');
  await code.pick('large');
  await code.notification('Auditing').getByRole('button', { name: 'Cancel' }).click();

  await code.palette('Planwarden: Audit State Sovereignty');
  await code.pick('player');
  await code.notification('Audited 4 files: 1 warning. The report is player/state-audit.md.').waitFor();
  await eventually(async () =>
    expect((await code.problems()).filter((row) => row.includes('overwrites'))).toHaveLength(1),
  );
  expect(fs.existsSync(path.join(code.folder, 'large/state-audit.md'))).toBe(false);
  expect(await code.notification('stopped').count()).toBe(0);
});
