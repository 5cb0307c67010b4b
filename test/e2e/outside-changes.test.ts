import fs from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { eventually, launch, type VSCode } from '../support/vscode';
import { PlanEditor } from './plan-editor/support';

const PLAN = '- [ ] Drain\n- [ ] Resize\n';
const TICKED = '- [x] Drain\n- [ ] Resize\n';

let code: VSCode;

beforeAll(async () => {
  const names = ['editor.md', 'conflict.md', 'checklist.md', 'reload.md'];
  code = await launch({
    files: Object.fromEntries(names.map((name) => [name, PLAN])),
    settings: { 'files.hotExit': 'onExitAndWindowClose' },
  });
});
afterAll(() => code?.close());

const onDisk = (file: string, text: string) => eventually(() => expect(code.readFile(file)).toBe(text));

async function editInPlanEditor(file: string) {
  await code.openFile(file);
  await code.palette('Planwarden: Open Plan Editor');
  const editor = await PlanEditor.find(code, file);
  await editor.edit('Resize');
  await editor.type(' disk');
  await editor.press('Enter');
  await editor.settled();
  return editor;
}

test('the plan editor shows an outside tick beside unsaved edits, and saves both', async () => {
  const editor = await editInPlanEditor('editor.md');
  code.writeFiles({ 'editor.md': '- [ ] Drain\n- [x] Resize\n- [ ] Verify\n' });
  await editor.expectBoxes('  Drain', 'x Resize disk', '  Verify');
  await editor.expectSaved('- [ ] Drain\n- [x] Resize disk\n- [ ] Verify\n');
});

test('two changes to the same words are both kept until the user chooses', async () => {
  const editor = await editInPlanEditor('conflict.md');
  code.writeFiles({ 'conflict.md': '- [x] Drain\n- [ ] Resize pool\n' });
  const question = code.notification('Another program changed lines of conflict.md');
  await question.waitFor();
  await editor.frame.getByText('Resize pool').waitFor();
  await editor.frame.getByText('Resize disk').waitFor();
  await code.screenshot('outside-conflict.png');
  await question.getByRole('button', { name: 'Keep Mine' }).click();
  await editor.expectBoxes('x Drain', '  Resize disk');
  await code.save();
  await onDisk('conflict.md', '- [x] Drain\n- [ ] Resize disk\n');
});

test("a checklist tick's save keeps a tick that VS Code has not noticed", async () => {
  const file = path.join(code.folder, 'checklist.md');
  fs.utimesSync(file, 1e9, 1e9);
  await code.openFile('checklist.md');
  await code.palette('Planwarden: Focus on Checklist View');
  const panel = await code.webview('[data-kind=checklist] h1:text-is("checklist.md")');
  fs.writeFileSync(file, TICKED);
  fs.utimesSync(file, 1e9, 1e9);
  await panel.getByRole('checkbox', { name: /^Resize/ }).click();
  await onDisk('checklist.md', '- [x] Drain\n- [x] Resize\n');
});

test('unsaved edits that are restored after a reload take in what was written meanwhile', async () => {
  await code.openFile('reload.md');
  await code.goTo(2, 13);
  await code.page.keyboard.type(' disk');
  code.writeFiles({ 'reload.md': TICKED });
  await eventually(async () => expect(await code.editorText()).toBe('- [x] Drain\n- [ ] Resize disk\n'));
  await code.page.keyboard.type('s');
  const reloaded = code.page.waitForEvent('load', { timeout: 60_000 });
  code.page.on('dialog', (dialog) => void dialog.accept());
  // VS Code backs unsaved text up a second after the last key, and shows no sign of it.
  await code.page.waitForTimeout(4000);
  await code.palette('Developer: Reload Window');
  await reloaded;
  code.writeFiles({ 'reload.md': '- [x] Drain\n- [x] Resize\n- [ ] Verify\n' });
  const merged = '- [x] Drain\n- [x] Resize disks\n- [ ] Verify\n';
  await eventually(async () => expect(await code.editorText()).toBe(merged));
  await code.save();
  await onDisk('reload.md', merged);
});
