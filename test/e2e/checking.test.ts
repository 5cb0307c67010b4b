import { afterAll, beforeAll, expect, test } from 'vitest';
import { BARE_STATEFUL, planCiting, README, SUITS_STATEFUL } from '../support/editor-plans';
import { eventually, launch, type VSCode } from '../support/vscode';

let code: VSCode;
beforeAll(async () => {
  const files = {
    'README.md': README,
    'plans/timer.md': BARE_STATEFUL,
    'plans/sync.md': SUITS_STATEFUL,
    'plans/total.md': planCiting('src/total.ts:3'),
    'src/total.ts': '// one\n// two\n// three\n',
    'package.json': '{ "scripts": { "typecheck": "tsc" } }',
  };
  code = await launch({ files });
});
afterAll(() => code?.close());

const status = () => code.page.locator('[id="planwarden.planwarden.planwarden.status"]');
const editorShows = (text: string) => eventually(async () => expect(await code.editorText()).toContain(text));
const statusShows = (text: string | RegExp) => eventually(async () => expect(await status().innerText()).toMatch(text));

test('from squiggle to quick fix to typing to undo', async () => {
  await code.openFile('plans/timer.md');
  await code.page.locator('.squiggly-error').first().waitFor();
  await statusShows(/Stateful plan: \d+ errors/);
  const before = await status().innerText();

  await code.quickFix(5, 5, 'Insert the "Goal and Scope" section');
  await editorShows('## Goal and Scope');
  await code.statusItem(/selected/).waitFor();
  await code.page.keyboard.type('Pausing');
  await editorShows('## Goal and Scope\n\nPausing\n');

  await code.page.keyboard.press('ControlOrMeta+z');
  await editorShows('[TODO: what changes');
  await code.page.keyboard.press('ControlOrMeta+z');
  await eventually(async () => expect(await code.editorText()).toBe(BARE_STATEFUL));
  await statusShows(before);
});

test('a finding links to its rule’s page', async () => {
  await code.openFile('plans/timer.md');
  await code.goTo(5, 5);
  await code.palette('Show or Focus Hover');
  await code.page.locator('.monaco-hover a.code-link').first().click();
  const page = await code.webview('h1:has-text("stateful/missing-section")');
  expect(await page.locator('pre').count()).toBeGreaterThan(0);
  await code.palette('View: Close All Editors');
});

test('a file that is not checked says so, and why', async () => {
  await code.openFile('README.md');
  await statusShows('Not checked as a plan');
  expect(await code.paletteLabels('Planwarden: A')).not.toContain('Planwarden: Apply All Safe Fixes');
  const labels = await code.paletteLabels('Planwarden: Plan');
  expect(labels.filter((label) => /Compare|Reviewed|Old Plan/.test(label))).toEqual([]);
  await status().click();
  await code.notification('This file was not checked, because').getByRole('button', { name: 'Set Plan Kind' }).click();
  await code.pick('Plan');
  await statusShows('Plan: no problems');
  await code.palette('File: Revert File');
  await statusShows('Not checked as a plan');
});

test('one click accepts the offer of a method', async () => {
  await code.openFile('plans/sync.md');
  await statusShows('Plan: no problems');
  await code.page.getByRole('button', { name: 'Check as a stateful plan' }).click();
  await statusShows(/Stateful plan: \d+ errors/);
  await code.palette('File: Revert File');
});

test('a citation opens its file at the line', async () => {
  await code.openFile('plans/total.md');
  // The editor redraws a link when the key is down over it, which Playwright would take for a missed click.
  await code.page
    .locator('.detected-link')
    .first()
    .click({ modifiers: ['ControlOrMeta'], force: true });
  await code.page.locator('.tab.active', { hasText: 'total.ts' }).waitFor();
  await code.statusItem('Ln 3, Col 1').waitFor();
  await status().waitFor({ state: 'hidden' });
});

test('Audit All lists an unopened plan in Problems, and counts what it could not read', async () => {
  code.writeFiles({ 'plans/unopened.md': planCiting('src/totals.ts'), 'plans/binary.md': new Uint8Array(5) });
  await code.palette('Planwarden: Audit All Plans in Workspace');
  await code.notification(/Audited 4 plans: \d+ errors.* 1 file could not be checked/).waitFor();
  await code.page.locator('.markers-panel').waitFor();
  await code.page
    .getByPlaceholder(/^Filter/)
    .first()
    .fill('totals');
  await eventually(async () => expect(await code.problems()).toEqual([expect.stringContaining('src/totals.ts')]));
  await code.palette('Notifications: Clear All Notifications');
  await code.palette('View: Toggle Panel Visibility');
});

test('the walkthrough leads to a sample and to a new plan with the project’s own checks', async () => {
  await code.palette('Welcome: Open Walkthrough...');
  await code.pick('Get Started with Planwarden');
  await code.page.getByText('Check a plan', { exact: true }).click();
  const page = await code.webview('h1:has-text("Findings as you type")');
  await eventually(async () =>
    expect(await page.locator('img').evaluate((image: HTMLImageElement) => image.naturalWidth)).toBeGreaterThan(0),
  );
  await code.page.getByText('Plan by a method', { exact: true }).click();
  await code.page.getByRole('button', { name: 'Open Sample Plan', exact: true }).click();
  await statusShows(/Stateful plan: \d+ errors/);

  await code.palette('Planwarden: New Plan');
  await code.pick('TDDAB plan');
  await statusShows(/TDDAB plan: \d+ warnings/);
  await editorShows('`npm run typecheck`');
  await code.palette('View: Revert and Close Editor');
  await code.palette('View: Revert and Close Editor');
});

test('nothing was logged as an error', () => expect(code.consoleErrors).toEqual([]));
