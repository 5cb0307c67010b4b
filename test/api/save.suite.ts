import assert from 'node:assert/strict';
import fs from 'node:fs';
import * as vscode from 'vscode';
import { saveVerbatim } from '../../extension/vscode/core/save-verbatim';
import { onCleanUp, openFile, setSetting, test } from './support';

const PLAN = '* [ ] Drain\n';
const restyle = vscode.TextEdit.replace(new vscode.Range(0, 0, 0, 1), '-');

/** Ticks a plan, saves it from the front or from behind another file, and gives what is then on disk. */
async function savedTick(name: string, place: 'front' | 'behind') {
  const editor = await openFile(`save/${name}-${place}.md`, PLAN);
  await editor.edit((builder) => builder.replace(new vscode.Range(0, 3, 0, 4), 'x'));
  if (place === 'behind') await openFile(`save/${name}.txt`, 'Other\n');
  await saveVerbatim(editor.document, async () => true);
  return fs.readFileSync(editor.document.uri.fsPath, 'utf8');
}

test('a formatter never gets to rewrite a tick that is saved', async () => {
  await setSetting('editor.formatOnSave', true);
  const formatter = vscode.languages.registerDocumentFormattingEditProvider('markdown', {
    provideDocumentFormattingEdits: () => [restyle],
  });
  onCleanUp(() => formatter.dispose());
  assert.equal(await savedTick('format', 'front'), '* [x] Drain\n');
  assert.equal(await savedTick('format', 'behind'), PLAN);
});

test('nor does a code action on save', async () => {
  await setSetting('editor.codeActionsOnSave', { 'source.fixAll': 'explicit' });
  const provider = vscode.languages.registerCodeActionsProvider('markdown', {
    provideCodeActions({ uri }) {
      const edit = new vscode.WorkspaceEdit();
      edit.set(uri, [restyle]);
      return [{ title: 'Restyle', kind: vscode.CodeActionKind.SourceFixAll.append('style'), edit }];
    },
  });
  onCleanUp(() => provider.dispose());
  assert.equal(await savedTick('action', 'front'), '* [x] Drain\n');
  assert.equal(await savedTick('action', 'behind'), PLAN);
});
