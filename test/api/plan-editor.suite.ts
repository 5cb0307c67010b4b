import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { applyChange } from '../../extension/vscode/views/apply';
import { openFile, test } from './support';

// This rests on behaviour that VS Code does not document: see the comment on the edit's metadata.
test("a view's edit that is overtaken by typing in the active text editor is never misplaced", async () => {
  const editor = await openFile('views/race.md', '- [ ] Deploy\n');
  for (let round = 0; round < 5; round++) {
    const box = editor.document.getText().indexOf('] Deploy') - 1;
    await Promise.all([
      applyChange(editor.document, { edits: [{ start: box, end: box + 1, text: 'x' }] }, 'Tick task'),
      editor.edit((builder) => builder.insert(new vscode.Position(0, 0), '- [ ] Back up\n')),
    ]);
  }
  assert.match(editor.document.getText(), /^(?:- \[ \] Back up\n)+- \[[ x]\] Deploy\n$/);
});
