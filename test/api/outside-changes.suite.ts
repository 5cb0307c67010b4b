import assert from 'node:assert/strict';
import fs from 'node:fs';
import * as vscode from 'vscode';
import { eventually, onCleanUp, openFile, test, uriOf, writeFiles } from './support';

const PLAN = '# Plan\n\n- [ ] Drain\n- [ ] Resize\n';
const TICKED = PLAN.replace('[ ] Drain', '[x] Drain');
const typedIn = (text: string) => text.replace('Drain', 'Drain it');

/** Opens a plan and leaves words unsaved in its first task. */
async function edited(name: string, text = PLAN) {
  await vscode.extensions.all.find(({ id }) => id.endsWith('.planwarden'))!.activate();
  writeFiles({ [name]: text });
  const file = uriOf(name).fsPath;
  fs.utimesSync(file, 1e9, 1e9);
  const editor = await openFile(name);
  const { document } = editor;
  await editor.edit((builder) => builder.insert(document.lineAt(2).range.end, ' it'));
  return {
    editor,
    document,
    file,
    write: (content: string) => fs.writeFileSync(file, content),
    shows: (content: string) => eventually(() => assert.equal(document.getText(), content)),
    async saves(content: string) {
      assert.equal(await document.save(), true);
      assert.equal(fs.readFileSync(file, 'utf8'), content);
    },
  };
}

test('a tick is shown when it arrives, leaves the cursor alone and survives the save', async () => {
  const plan = await edited('arrives.md');
  plan.editor.selection = new vscode.Selection(2, 8, 2, 8);
  plan.write(TICKED);
  await plan.shows(typedIn(TICKED));
  assert.equal(plan.editor.selection.active.character, 8);
  await plan.saves(typedIn(TICKED));
});

test('a save ahead of the watcher keeps a tick of the same size and time', async () => {
  const plan = await edited('ahead.md');
  plan.write(TICKED);
  fs.utimesSync(plan.file, 1e9, 1e9);
  await plan.saves(typedIn(TICKED));
});

test('a longer file is merged and saved without "file is newer", time after time', async () => {
  const plan = await edited('longer.md');
  plan.write(`${TICKED}- [ ] Verify\n`);
  await plan.saves(`${typedIn(TICKED)}- [ ] Verify\n`);
  await plan.editor.edit((builder) => builder.insert(new vscode.Position(0, 6), ' B'));
  plan.write(typedIn(TICKED));
  await plan.saves(typedIn(TICKED).replace('Plan', 'Plan B'));
});

test('saving a document without edits keeps a tick that VS Code has not noticed', async () => {
  const plan = await edited('clean.md');
  await plan.saves(typedIn(PLAN));
  const { mtime } = fs.statSync(plan.file);
  plan.write(typedIn(TICKED));
  fs.utimesSync(plan.file, mtime, mtime);
  await vscode.commands.executeCommand('workbench.action.files.save');
  assert.equal(fs.readFileSync(plan.file, 'utf8'), typedIn(TICKED));
});

test('a tick made while the save is under way is put back', async () => {
  const plan = await edited('late.md');
  const late = vscode.workspace.onWillSaveTextDocument((event) => {
    late.dispose();
    plan.write(TICKED);
    event.waitUntil(new Promise(setImmediate));
  });
  await plan.document.save();
  await eventually(() => assert.equal(fs.readFileSync(plan.file, 'utf8'), typedIn(TICKED)));
});

test('CRLF and a byte order mark stay as they are', async () => {
  const windows = (text: string) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;
  const plan = await edited('windows.md', windows(PLAN));
  plan.write(windows(`${TICKED}- [ ] Prüfen\n`));
  await plan.saves(windows(`${typedIn(TICKED)}- [ ] Prüfen\n`));
});

test('auto save keeps a tick', async () => {
  const autoSave = (value: string) => vscode.workspace.getConfiguration().update('files.autoSave', value, true);
  onCleanUp(() => autoSave('off'));
  await autoSave('afterDelay');
  const plan = await edited('auto.md');
  plan.write(`${TICKED}More.\n`);
  await eventually(() => assert.equal(fs.readFileSync(plan.file, 'utf8'), `${typedIn(TICKED)}More.\n`));
});

test('undoing a merge does not let the save erase it', async () => {
  const plan = await edited('undo.md');
  plan.write(TICKED);
  await plan.shows(typedIn(TICKED));
  await vscode.commands.executeCommand('undo');
  await plan.shows(typedIn(PLAN));
  await plan.saves(typedIn(TICKED));
});

test('nor does undoing a tick that VS Code loaded by itself', async () => {
  const plan = await edited('undo-reload.md');
  await plan.saves(typedIn(PLAN));
  plan.write(typedIn(TICKED));
  await plan.shows(typedIn(TICKED));
  await vscode.commands.executeCommand('undo');
  await plan.shows(typedIn(PLAN));
  await vscode.commands.executeCommand('undo');
  await plan.shows(PLAN);
  await plan.saves(TICKED);
});

test('a save that meets a conflict keeps both versions', async () => {
  const plan = await edited('conflict.md');
  plan.write(PLAN.replace('Drain', 'Drain all'));
  const both = '<<<<<<< Your edit\n- [ ] Drain it\n=======\n- [ ] Drain all\n>>>>>>> Changed on disk';
  await plan.saves(PLAN.replace('- [ ] Drain', both));
});
