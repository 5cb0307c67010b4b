import fs from 'node:fs';
import path from 'node:path';
import type { Frame } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { eventually, launch, type VSCode } from '../support/vscode';
import { axeViolations, closeEditors, PlanEditor } from './plan-editor/support';

let code: VSCode;
let panel: Frame;

beforeAll(async () => {
  const files = { '.cvm/uplan-progress.json': '[]', 'frozen/a.md': '- [ ] Thaw\n', 'notes.md': '# Notes\n' };
  code = await launch({ copy: 'examples', files, settings: { 'files.readonlyInclude': { 'frozen/**': true } } });
  await showPanel();
});
afterAll(() => code?.close());

async function showPanel() {
  await code.palette('Planwarden: Focus on Checklist View');
  panel = await code.webview('[data-kind=checklist]');
}

const box = (name: string) => panel.getByRole('checkbox', { name, exact: true });
const button = (name: string | RegExp) => panel.getByRole('button', { name, exact: true });
const listed = (name: string) => panel.locator('[data-pane=plans] .plan', { hasText: name });
const shows = (file: string) => panel.locator(`h1:text-is("${path.basename(file)}")`).waitFor();
const settled = () => panel.locator('[data-waiting=false]').waitFor();
const onDisk = (file: string, text: string) => eventually(() => expect(code.readFile(file)).toBe(text));

async function open(file: string, text?: string) {
  if (text !== undefined) code.writeFiles({ [file]: text });
  await code.openFile(file);
  await shows(file);
}

async function press(...keys: string[]) {
  for (const key of keys) await code.page.keyboard.press(key);
}

/** Waits until the boxes read like `x DNS` and `  TLS`. */
const expectBoxes = (...expected: string[]) => new PlanEditor(code, '', panel).expectBoxes(...expected);

describe('the list of plans', () => {
  test('invites the user to choose, gives kind, progress and problems, and opens a plan', async () => {
    await panel.getByText('Choose a plan below').waitFor();
    expect(await listed('step-sound.md').innerText()).toContain('Step plan · 0/2 steps');
    expect(await listed('index.md').innerText()).toContain('3 files');
    expect(await listed('01-settings.md').count()).toBe(0);
    expect(
      await listed('stateful-faulty.md')
        .getByRole('img', { name: /\d errors?/ })
        .count(),
    ).toBe(1);
    expect(await axeViolations(panel)).toEqual([]);

    await listed('index.md').click();
    await shows('index.md');
    await panel.getByRole('list', { name: 'Files of this plan' }).getByText('02-loans.md').click();
    await shows('02-loans.md');
  });

  test('keeps up with plans that are written and deleted by others', async () => {
    const plan = '---\nplanwarden: generic\n---\n\n- [@] One\n- [ ] Two\n';
    code.writeFiles({ 'plans/new.md': plan.replace('@', ' ') });
    await listed('new.md').getByText('0/2 tasks').waitFor();
    code.writeFiles({ 'plans/new.md': plan.replace('@', 'x') });
    await listed('new.md').getByText('1/2 tasks').waitFor();
    fs.rmSync(path.join(code.folder, 'plans/new.md'));
    await listed('new.md').waitFor({ state: 'detached' });
  });
});

describe('faults reported in similar tools', () => {
  test.each([
    ['nested', '- [x] Rotate keys\n  - [ ] Staging\n  - [ ] Production\n', ['1', '2', '2']],
    ['unknown-marks', '- [x] Drain queue\n- [-] Resize disk\n- [/] Reindex\n- [a](notes.md)\n', ['1', '1', '1']],
  ])('%s tasks are counted', async (name, text, levels) => {
    await open(`${name}.md`, text);
    await panel.getByText('1 of 3 done').waitFor();
    expect(await panel.locator('.task').evaluateAll((rows) => rows.map((row) => row.ariaLevel))).toEqual(levels);
  });

  test.each([
    ['fence', '  ~~~\n  - [ ] sample\n  ~~~\n\n- [@] Ship it\n', 'Ship it', 1],
    ['front-matter', '---\nowner: café ☕\n---\n\n- [@] Back up the volume\n', 'Back up the volume', 1],
    ['line-ends', 'Rollout\r\n\r\n- [ ] East\r\n- [@] West\r\n', 'West', 2],
    ['twins', '- [ ] **Run** the drill\n- [@] Run the drill\n', 'Run the drill', 2],
    ['odd-spacing', 'Title\n=====\n\n*   [@] Purge  \n\n<intro>keep_me</intro>\n|a|b|\n|-|-|', 'Purge', 1],
  ])('with %s a tick saves one changed character, and a second restores it', async (name, text, label, boxes) => {
    await open(`${name}.md`, text.replace('@', ' '));
    await box(label).last().click();
    expect(await panel.getByRole('checkbox').count()).toBe(boxes);
    await onDisk(`${name}.md`, text.replace('@', 'x'));
    await box(label).last().click();
    await onDisk(`${name}.md`, text.replace('@', ' '));
  });

  test('an outside edit is shown, and a click still ticks its own row', async () => {
    await open('outside.md', '- [ ] Migrate\n');
    code.writeFiles({ 'outside.md': '- [ ] Back up\n- [ ] Migrate\n' });
    await expectBoxes('  Back up', '  Migrate');
    await box('Migrate').click();
    await onDisk('outside.md', '- [ ] Back up\n- [x] Migrate\n');
  });

  test('three ticks in one instant are all saved, and none flickers back', async () => {
    await open('quick.md', '- [ ] DNS\n- [ ] TLS\n- [ ] CDN\n');
    await panel.locator('.task').evaluateAll((rows) => {
      const states: (string | null)[] = [];
      const observer = new MutationObserver((changes) => states.push(...changes.map(({ oldValue }) => oldValue)));
      Object.assign(window, { states });
      for (const each of rows.map((row) => row.querySelector<HTMLElement>('[role=checkbox]')!)) {
        observer.observe(each, { attributeFilter: ['aria-checked'], attributeOldValue: true });
        each.click();
      }
    });
    await onDisk('quick.md', '- [x] DNS\n- [x] TLS\n- [x] CDN\n');
    await settled();
    expect(await panel.evaluate('states')).toEqual(['false', 'false', 'false']);
  });
});

describe('a tick', () => {
  test('does not save a file that has unsaved typing', async () => {
    await open('dirty.md', '- [ ] Deploy\n\n');
    await code.goTo(3);
    await code.page.keyboard.type('Draft');
    await eventually(async () => expect(await code.editorText()).toBe('- [ ] Deploy\n\nDraft'));
    await box('Deploy').click();
    await eventually(async () => expect(await code.editorText()).toBe('- [x] Deploy\n\nDraft'));
    await settled();
    expect(code.readFile('dirty.md')).toBe('- [ ] Deploy\n\n');
    await code.save();
  });

  test('changes one word of a Cursor to-do', async () => {
    const text =
      '---\nname: Cache\ntodos:\n  - id: a\n    content: Add the cache\n    status: in_progress\n---\n\n# Cache\n';
    await open('cache.plan.md', text);
    await panel.getByText('in progress').waitFor();
    await box('Add the cache').click();
    await onDisk('cache.plan.md', text.replace('in_progress', 'completed'));
  });

  test('is not on offer in a read-only file', async () => {
    await open('frozen/a.md');
    await panel.getByText('makes this file read-only').waitFor();
    expect(await box('Thaw').getAttribute('aria-disabled')).toBe('true');
  });

  test('reaches the plan editor on the same file, and the other way round', async () => {
    await open('both.md', '- [ ] Lock\n- [ ] Copy\n');
    await button('Open in the plan editor').click();
    const editor = await PlanEditor.find(code, 'both.md');
    await box('Lock').click();
    await editor.expectBoxes('x Lock', '  Copy');
    await editor.box('Copy').click();
    await expectBoxes('x Lock', 'x Copy');
    await editor.expectSaved('- [x] Lock\n- [x] Copy\n');
  });

  test('needs no mouse, and Enter goes to the line', async () => {
    await open('keys.md', '# Keys\n\n## Early\n\n- [ ] One\n\n## Late\n\n- [ ] Two\n- [ ] Three\n');
    await button(/^Tasks/).focus();
    await press('ArrowDown', 'ArrowLeft', 'ArrowDown', 'ArrowDown', 'Space');
    await expectBoxes('x Two', '  Three');
    await press('End', 'Enter');
    await code.statusItem('Ln 10, Col 7').waitFor();
    await onDisk('keys.md', '# Keys\n\n## Early\n\n- [ ] One\n\n## Late\n\n- [x] Two\n- [ ] Three\n');
  });
});

describe('a step plan', () => {
  const file = 'plans/step-sound.md';
  const step = (id: string) => panel.locator(`[data-step="${id}"]`);

  test('keeps its ticks in the progress file, and never in the plan', async () => {
    const before = code.readFile(file);
    await open(file);
    await step('02-delete-postcards').getByRole('checkbox').last().click();
    await step('02-delete-postcards').getByText('Ticked, not verified').waitFor();
    await settled();
    expect(JSON.parse(code.readFile('plans/step-sound.progress.json')).ticks).toMatchObject([
      { block: '02-delete-postcards' },
    ]);
    expect([code.readFile(file), await code.page.locator('.tab.active.dirty').count()]).toEqual([before, 0]);
  });

  test("shows CVM's progress as it is written", async () => {
    await open(file);
    code.writeFiles({
      '.cvm/uplan.json': JSON.stringify({ sourceFile: file }),
      '.cvm/uplan-progress.json': '["01-stop-printing"]',
    });
    await step('01-stop-printing').getByText('Finished by CVM').waitFor();
    await button('Tasks 1/2 steps').waitFor();
    await listed('step-sound.md').getByText('1/2 steps').waitFor();
    code.writeFiles({ '.cvm/uplan-progress.json': '[]' });
    await panel.getByText('Finished by CVM').waitFor({ state: 'detached' });
  });

  test('is verified from the panel, which tells passed from failed', async () => {
    const criteria = '- [ ] `node --version` exits 0\n- [ ] `node no-such-script.js` exits 0\n';
    const block = `<block id="01-run">\n## Step 1: Run\n<intro>None.</intro>\n<actions>\n- action: Wait\n</actions>\n<success>\n${criteria}</success>\n</block>\n`;
    await open('verify.md', `<mission>Try.</mission>\n\n${block}`);
    await button('Verify Step').click();
    await code.page.getByRole('button', { name: 'Run', exact: true }).click();
    await eventually(async () =>
      expect(await step('01-run').locator('.standing').allTextContents()).toEqual([' Verified', ' Failed']),
    );
    await expectBoxes('x node --version exits 0', '  node no-such-script.js exits 0');
  });
});

describe('readiness', () => {
  test('offers the fix of an unmet item, which stays unmet until its placeholder is replaced', async () => {
    const sound = code.readFile('plans/stateful-sound.md');
    await open('plans/gap.md', sound.replace(/## Forbidden Triggers\n[^]*?(?=\n## )/, ''));
    const item = panel.locator('[data-answer=forbidden-trigger]');
    await button('Readiness 10 of 12 met').waitFor();
    await panel.locator('[data-verdict=judge]').getByText('For you to judge').waitFor();
    await item.getByRole('button', { name: /^Insert/ }).click();
    await item.getByText('still a placeholder').first().waitFor();
    await item.getByRole('button', { name: /^Line/ }).first().click();
    await eventually(async () => expect(await code.editorText()).toContain('[TODO:'));
    await code.save();
    code.writeFiles({ 'plans/gap.md': sound });
    await button('Readiness 11 of 12 met').waitFor();
  });

  test('lists the steps of an ecosystem plan, with their commands', async () => {
    await open('plans/ecosystem-faulty.md');
    await button(/^Readiness \d+ of 16 steps/).waitFor();
    await button(/^16\. approve: .* Not met$/i).click();
    await button('Hand Off Workstream').click();
    await code.page.locator('.quick-input-list').getByText('WS2').first().waitFor();
    await press('Escape');
  });
});

describe('the panel', () => {
  test('keeps the last plan while another file is in front, even once its tab is gone', async () => {
    await closeEditors(code);
    await open('kept.md', '- [ ] Stay\n');
    await code.openFile('notes.md');
    await code.openFile('src/library/loans.js');
    await code.palette('View: Close Other Editors in Group');
    await code.page.locator('.tab', { hasText: 'kept.md' }).waitFor({ state: 'detached' });
    await code.palette('View: Show Explorer');
    await showPanel();
    await box('Stay').click();
    await onDisk('kept.md', '- [x] Stay\n');
  });

  test('remembers hide-done, and catches up, after it was hidden and after a reload', async () => {
    await open('hide.md', '- [x] Old\n- [ ] New\n');
    await button('Hide done').click();
    await expectBoxes('  New');
    await code.palette('View: Show Explorer');
    code.writeFiles({ 'hide.md': '- [x] Old\n- [ ] New\n- [ ] Newer\n' });
    await showPanel();
    await expectBoxes('  New', '  Newer');

    const unloaded = code.page.waitForEvent('framedetached', (frame) => frame === panel);
    await code.palette('Developer: Reload Window');
    await unloaded;
    panel = await code.webview('[data-kind=checklist]');
    await expectBoxes('  New', '  Newer');
    await button('Hide done').click();
    await expectBoxes('x Old', '  New', '  Newer');
  });

  test('follows a rename, and writes nothing to a deleted file', async () => {
    await open('before.md', '- [ ] Move\n- [ ] Go\n');
    await code.palette('File: Reveal Active File in Explorer View');
    await code.page.locator('.explorer-folders-view .monaco-list-row.focused', { hasText: 'before.md' }).waitFor();
    await press('F2');
    await code.page.locator('.explorer-folders-view input').fill('after.md');
    await press('Enter');
    await code.page.locator('.tab.active', { hasText: 'after.md' }).waitFor();
    await showPanel();
    await shows('after.md');
    await box('Move').click();
    await onDisk('after.md', '- [x] Move\n- [ ] Go\n');
    await settled();

    fs.rmSync(path.join(code.folder, 'after.md'));
    await panel.getByText('This file has been deleted').waitFor();
    await box('Go').click({ force: true });
    await expectBoxes('x Move', '  Go');
    expect(fs.readdirSync(code.folder).filter((name) => /^(?:before|after)/.test(name))).toEqual([]);
  });

  test('ticks the right one of 2,000 tasks, and keeps the other panes in sight', async () => {
    const tasks = Array.from({ length: 2000 }, (_, at) => `${at % 100 ? '' : `\n## Part ${at}\n\n`}- [ ] Task ${at}\n`);
    const text = `---\nplanwarden: generic\n---\n${tasks.join('')}`;
    await open('large.md', text);
    await panel.locator('[role=checkbox][aria-label="Task 1987"]').click();
    await onDisk('large.md', text.replace('[ ] Task 1987', '[x] Task 1987'));
    expect(await panel.locator('.progress').innerText()).toBe('1 of 2000 done');
    await panel.locator('[data-pane=readiness]').waitFor();
    expect(
      await panel.locator('[data-pane=plans]').evaluate((pane) => pane.getBoundingClientRect().bottom - innerHeight),
    ).toBeLessThan(1);
  });

  test('fits 250 pixels, and passes axe-core in each theme', async () => {
    await open('plans/step-faulty.md');
    await panel.locator('.obstacle').first().waitFor();
    const edge = (await code.page.locator('.part.sidebar').boundingBox())!;
    await code.page.mouse.move(edge.x + edge.width, 300);
    await code.page.mouse.down();
    await code.page.mouse.move(edge.x + 250, 300, { steps: 4 });
    await code.page.mouse.up();
    await eventually(async () => expect(await panel.evaluate('innerWidth')).toBeLessThanOrEqual(250));
    const overflowing = await panel
      .locator('main *')
      .evaluateAll((all) =>
        all
          .filter((each) => each.getBoundingClientRect().right > innerWidth && !each.closest('.plan-path'))
          .map((each) => each.outerHTML),
      );
    expect(overflowing).toEqual([]);

    for (const theme of ['dark', 'high-contrast', 'high-contrast-light', 'light'] as const) {
      await code.setTheme(theme);
      await panel.locator(`body[data-vscode-theme-kind="vscode-${theme}"]`).waitFor();
      expect(await axeViolations(panel), theme).toEqual([]);
    }
    expect(code.consoleErrors.filter((error) => /Content Security|checklist/i.test(error))).toEqual([]);
  });
});
