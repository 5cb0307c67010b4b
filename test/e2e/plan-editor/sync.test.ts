import fs from 'node:fs';
import path from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { eventually, launch, type VSCode } from '../../support/vscode';
import { closeEditors, OPEN_IN_EDITOR, PlanEditor } from './support';

let code: VSCode;
beforeAll(async () => {
  const settings = { ...OPEN_IN_EDITOR, 'files.readonlyInclude': { 'frozen/**': true }, 'files.autoSaveDelay': 200 };
  code = await launch({ settings, files: { 'README.txt': '' } });
});
afterEach(() => closeEditors(code));
afterAll(() => code?.close());

const open = (file: string, text: string) => PlanEditor.open(code, file, text);

describe('faults reported in similar tools', () => {
  test.each([
    ['nested', '- [x] Rotate keys\n  - [ ] Staging\n  - [ ] Production\n'],
    ['unknown-marks', '- [x] Drain queue\n- [-] Resize disk\n- [/] Reindex\n- [a](notes.md)\n'],
  ])('%s tasks are counted', async (name, text) => {
    const editor = await open(`${name}.md`, text);
    await editor.frame.getByText('1 of 3 done').waitFor();
    expect(await editor.frame.getByRole('checkbox').count()).toBe(3);
  });

  test('CRLF hides no section, and inserted text uses CRLF', async () => {
    const head = '---\r\nplanwarden: stateful\r\n---\r\n\r\n';
    const editor = await open(
      'crlf.md',
      `${head}## Forbidden Triggers\r\n\r\n- A heartbeat must not send bootstrap.\r\n`,
    );
    await editor.button('Insert Allowed Triggers').first().click();
    expect(await editor.button('Insert Forbidden Triggers').count()).toBe(0);
    await editor.edit('A heartbeat must not send bootstrap.');
    await editor.press('Escape', 'ControlOrMeta+Enter');
    await editor.type('Nor may a repaint.');
    await editor.press('ControlOrMeta+s');
    await eventually(() => expect(code.readFile('crlf.md')).toContain('bootstrap.\r\n- Nor may a repaint.\r\n'));
    expect(code.readFile('crlf.md')).toContain('## Allowed Triggers\r\n');
    expect(code.readFile('crlf.md')).not.toMatch(/[^\r]\n/);
  });

  test.each([
    ['fence', '  ~~~\n  - [ ] sample\n  ~~~\n\n- [@] Ship it\n', 'Ship it', 1],
    ['front-matter', '---\nowner: café ☕\n---\n\n- [@] Back up the volume\n', 'Back up the volume', 1],
    ['line-ends', 'Rollout\r\n\r\n- [ ] East\r\n- [@] West\r\n', 'West', 2],
    ['odd-spacing', 'Title\n=====\n\n*   [@] Purge  \n\n<intro>keep_me</intro>\n|a|b|\n|-|-|', 'Purge', 1],
    ['byte-order-mark', '\uFEFF- [@] First\n', 'First', 1],
  ])('with %s a tick changes one character, and a second restores it', async (name, text, label, boxes) => {
    const editor = await open(`${name}.md`, text.replace('@', ' '));
    await editor.box(label).click();
    expect(await editor.frame.getByRole('checkbox').count()).toBe(boxes);
    await editor.expectSaved(text.replace('@', 'x'));
    await editor.box(label).click();
    await editor.expectSaved(text.replace('@', ' '));
  });

  test('boxes whose labels read the same are ticked one by one', async () => {
    const editor = await open('twins.md', '- [ ] **Run** the drill\n- [X] Run the drill\n');
    await editor.box('Run the drill').last().click();
    await editor.expectSaved('- [ ] **Run** the drill\n- [ ] Run the drill\n');
    await editor.box('Run the drill').first().click();
    await editor.box('Run the drill').last().click();
    await editor.expectSaved('- [x] **Run** the drill\n- [X] Run the drill\n');
  });

  test('an outside edit is shown, and a click still ticks its own row', async () => {
    const editor = await open('outside.md', '- [ ] Migrate\n');
    await editor.expectBoxes('  Migrate');
    code.writeFiles({ 'outside.md': '- [ ] Back up\n- [ ] Migrate\n' });
    await editor.expectBoxes('  Back up', '  Migrate');
    await editor.box('Migrate').click();
    await editor.expectSaved('- [ ] Back up\n- [x] Migrate\n');
  });

  test('auto save moves neither caret nor focus nor scroll position', async () => {
    const filler = 'Filler.\n\n'.repeat(60);
    const editor = await open('auto.md', `${filler}## Assumptions\n\n- [ ] Agreed\n- One writer per room.\n`);
    await code.palette('File: Toggle Auto Save');
    try {
      // The tick is saved, and comes back as a snapshot, while the typing goes on.
      await editor.box('Agreed').click();
      await editor.edit('One writer per room.');
      await editor.press(...Array<string>(' per room.'.length).fill('ArrowLeft'));
      const scrollTop = () => editor.frame.locator('.plan-body').evaluate((body) => body.scrollTop);
      const before = await scrollTop();
      await editor.type(' and many readers', 120);
      await eventually(() => expect(code.readFile('auto.md')).toContain('[x] Agreed'));
      await editor.type(',');
      expect(await editor.field.inputValue()).toBe('One writer and many readers, per room.');
      expect(await scrollTop()).toBe(before);
      await editor.press('Enter');
      await editor.expectOnDisk(`${filler}## Assumptions\n\n- [x] Agreed\n- One writer and many readers, per room.\n`);
    } finally {
      await code.palette('File: Toggle Auto Save');
    }
  });

  test('undo and redo take one tick at a time, and in a field they leave the file alone', async () => {
    const editor = await open('undo.md', '- [ ] Lock\n- [ ] Copy\n');
    await editor.box('Lock').click();
    await editor.box('Copy').click();
    await editor.settled();
    await editor.press('ControlOrMeta+z');
    await editor.expectBoxes('x Lock', '  Copy');
    await editor.press('ControlOrMeta+Shift+z');
    await editor.expectBoxes('x Lock', 'x Copy');
    await editor.press('ControlOrMeta+z');
    await editor.expectBoxes('x Lock', '  Copy');

    await editor.edit('Copy');
    await editor.type('!');
    await editor.press('ControlOrMeta+z');
    expect(await editor.field.inputValue()).toBe('Copy');
    await editor.press('Escape');
    await code.palette('Planwarden: Open Plan as Text');
    await eventually(async () => expect(await code.editorText()).toBe('- [x] Lock\n- [ ] Copy\n'));
  });

  test('three ticks in one instant never flicker back', async () => {
    const editor = await open('quick.md', '- [ ] DNS\n- [ ] TLS\n- [ ] CDN\n');
    await editor.box('DNS').focus();
    const seen = await editor.frame.getByRole('checkbox').evaluateAll((boxes: HTMLElement[]) => {
      for (const box of boxes) box.click();
      const states: (string | null)[] = [];
      const observer = new MutationObserver((changes) => states.push(...changes.map(({ oldValue }) => oldValue)));
      for (const box of boxes) observer.observe(box, { attributeFilter: ['aria-checked'], attributeOldValue: true });
      Object.assign(window, { states });
      return boxes.length;
    });
    expect(seen).toBe(3);
    await editor.expectSaved('- [x] DNS\n- [x] TLS\n- [x] CDN\n');
    await editor.expectBoxes('x DNS', 'x TLS', 'x CDN');
    expect(await editor.frame.evaluate('states')).toEqual(['false', 'false', 'false']);
  });
});

describe('typed text', () => {
  test('survives an outside write to other rows, and lands on its own', async () => {
    const editor = await open('typing.md', '- [ ] tests pass\n- [ ] Deploy\n');
    await editor.edit('Deploy');
    await editor.type(' to');
    code.writeFiles({ 'typing.md': '- [ ] Build\n- [x] tests pass\n- [ ] Deploy\n' });
    await editor.box('Build').waitFor();
    await editor.type(' staging');
    await editor.press('Enter');
    await editor.expectSaved('- [ ] Build\n- [x] tests pass\n- [ ] Deploy to staging\n');
  });

  test('is kept, and overwrites nothing, when an outside write changes its row', async () => {
    const editor = await open('clash.md', '- [ ] Deploy\n');
    await editor.edit('Deploy');
    await editor.type(' to');
    code.writeFiles({ 'clash.md': '- [ ] Roll back\n' });
    await editor.box('Roll back').waitFor();
    await editor.press('ControlOrMeta+s');
    await editor.type(' staging');
    await editor.press('Enter');
    expect(await editor.recovered.inputValue()).toBe('Deploy to staging');
    await editor.expectBoxes('  Roll back');
    await editor.button('Discard').click();
    await editor.recovered.waitFor({ state: 'detached' });
    await code.save();
    expect(code.readFile('clash.md')).toBe('- [ ] Roll back\n');
  });

  test.each([
    ['items', '- [ ] @\n', 'ControlOrMeta+Enter', 'one\ntwo\nthree\n', ['one', 'two', 'three']],
    ['cells', '| a | b |\n|-|-|\n| @ | c |\n', 'Enter', ' one\ttwo\tthree\n', ['Old one', 'two', 'three']],
  ])('is all kept when one types on through %s whose row has changed', async (name, text, opener, typed, kept) => {
    const editor = await open(`${name}.md`, text.replace('@', 'Old'));
    await editor.words('Old').focus();
    await editor.press(opener);
    code.writeFiles({ [editor.file]: text.replace('@', 'New') });
    await editor.words('New').waitFor();
    // Playwright types a line break as Enter, but a tab as text.
    for (const part of typed.split(/(\t)/)) await (part === '\t' ? editor.press('Tab') : editor.type(part));
    const values = (areas: HTMLTextAreaElement[]) => areas.map(({ value }) => value);
    await eventually(async () => expect(await editor.recovered.evaluateAll(values)).toEqual(kept));
  });

  test('is saved with the file while its field is open, and the field stays', async () => {
    const editor = await open('save.md', '# Plan\n\nFirst\n');
    await editor.edit('First');
    await editor.type(' draft');
    await editor.expectSaved('# Plan\n\nFirst draft\n');
    await editor.type(', then more');
    await editor.expectSaved('# Plan\n\nFirst draft, then more\n');
  });

  test('is written when its editor is hidden, and the editor catches up when shown', async () => {
    const editor = await open('hide.md', '- [ ] One\n');
    await editor.edit('One');
    await editor.type(' more');
    await open('other.md', '- [ ] Other\n');
    await code.palette('File: Save All Files');
    await editor.expectOnDisk('- [ ] One more\n');
    // VS Code takes a write for its own until its save has ended.
    await code.page.locator('.tab.dirty').waitFor({ state: 'detached' });
    code.writeFiles({ 'hide.md': '- [x] One more\n' });
    await (await PlanEditor.open(code, 'hide.md')).expectBoxes('x One more');
  });

  test('is offered again, and not replayed, after its page is reloaded', async () => {
    const before = await open('reload.md', '- [ ] One\n');
    await before.edit('One');
    await before.type(' unfinished');
    // Taking the focus away would commit the draft. A crash does not.
    await before.frame.evaluate(() => addEventListener('focusout', (event) => event.stopPropagation(), true));
    await code.palette('Developer: Reload Webviews');
    await eventually(() => expect(before.frame.isDetached()).toBe(true));
    const after = await PlanEditor.find(code, 'reload.md');
    expect(await after.recovered.inputValue()).toBe('One unfinished');
    await after.expectBoxes('  One');
  });

  test('is offered again after the whole window is reloaded', async () => {
    const before = await open('window.md', '- [ ] One\n');
    await before.edit('One');
    await before.type(' unfinished');
    code.writeFiles({ 'window.md': '- [ ] Two\n' });
    await before.box('Two').waitFor();
    await Promise.all([code.page.waitForEvent('load'), code.palette('Developer: Reload Window')]);
    const after = await PlanEditor.find(code, 'window.md');
    expect(await after.recovered.inputValue()).toBe('One unfinished');
    await after.box('Two').click();
    await after.expectSaved('- [x] Two\n');
  });

  test('follows a renamed file', async () => {
    const before = await open('old.md', '- [ ] One\n');
    await before.edit('One');
    await before.type(' unfinished');
    code.writeFiles({ 'old.md': '- [ ] Two\n' });
    await before.box('Two').waitFor();
    await code.palette('File: Reveal Active File in Explorer View');
    await code.page.locator('.explorer-folders-view .monaco-list-row.focused', { hasText: 'old.md' }).waitFor();
    await before.press('F2');
    await code.page.locator('.explorer-folders-view input').fill('new.md');
    await before.press('Enter');

    const after = await PlanEditor.find(code, 'new.md');
    expect(await after.recovered.inputValue()).toBe('One unfinished');
    await after.box('Two').click();
    await after.expectSaved('- [x] Two\n');
    expect(fs.existsSync(path.join(code.folder, 'old.md'))).toBe(false);
  });

  test('is kept when the file is deleted, and does not bring it back', async () => {
    const editor = await open('gone.md', '- [ ] One\n');
    await editor.edit('One');
    await editor.type(' more');
    fs.rmSync(path.join(code.folder, 'gone.md'));
    await editor.frame.getByText('This file has been deleted').waitFor();
    await editor.press('Enter');
    expect(await editor.recovered.inputValue()).toBe('One more');
    expect(fs.existsSync(path.join(code.folder, 'gone.md'))).toBe(false);
  });
});

test('two editors on one file show each other their changes', async () => {
  const left = await open('two.md', '- [ ] North\n- [ ] South\n');
  await code.palette('View: Split Editor Right');
  const frame = await eventually(async () => {
    const others = code.page.frames().filter((other) => other !== left.frame);
    const counts = await Promise.all(others.map((other) => other.locator('[role=checkbox]').count()));
    expect(counts).toContain(2);
    return others[counts.indexOf(2)]!;
  });
  const right = new PlanEditor(code, 'two.md', frame);
  await left.box('North').click();
  await right.edit('South');
  await right.type(' east');
  await right.press('Enter');
  await left.expectBoxes('x North', '  South east');
  await right.expectBoxes('x North', '  South east');
  await right.expectSaved('- [x] North\n- [ ] South east\n');
});

test('ticks that race with typing in the text editor land on their own rows', async () => {
  const tasks = Array.from({ length: 10 }, (_, at) => `- [ ] Task ${at}\n`).join('');
  const editor = await open('race.md', `Notes\n\n${tasks}`);
  await editor.words('Notes').press('Alt+Enter');
  await code.page.locator('.editor-group-container.active .view-line').first().waitFor();
  const ticking = editor.frame.getByRole('checkbox').evaluateAll(async (boxes: HTMLElement[]) => {
    for (const box of boxes) await new Promise((resolve) => setTimeout(() => resolve(box.click()), 60));
  });
  await editor.type('\n'.repeat(12), 50);
  await ticking;
  await editor.settled();
  await code.save();
  // A tick may be refused while the file keeps changing, but none may land anywhere else.
  expect(code.readFile('race.md').replaceAll('[x]', '[ ]')).toBe(`${'\n'.repeat(12)}Notes\n\n${tasks}`);
  expect(code.readFile('race.md')).toContain('[x]');
});

test.each(['frozen/by-setting.md', 'by-mode.md'])('the read-only %s takes no edits', async (file) => {
  code.writeFiles({ [file]: '- [ ] One\n' });
  if (file === 'by-mode.md') fs.chmodSync(path.join(code.folder, file), 0o444);
  const editor = await PlanEditor.open(code, file);
  await editor.frame.getByText('read-only, so it cannot be changed here').waitFor();
  await editor.box('One').click({ force: true });
  await editor.words('One').click();
  await editor.press('Space', 'Delete');
  await editor.expectBoxes('  One');
  expect(await editor.field.count()).toBe(0);
});
