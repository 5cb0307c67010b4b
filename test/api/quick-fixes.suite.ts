import assert from 'node:assert/strict';
import fs from 'node:fs';
import * as vscode from 'vscode';
import { BARE_STATEFUL, planCiting, STEP_PLAN } from '../support/editor-plans';
import { applyCodeAction, codeActions, diagnostic, diagnosticsOf, eventually, openFile } from './support';
import { openUntitled, setSetting, test, until, writeFiles } from './support';

const MISSING = 'stateful/missing-section';
const UNCLOSED = 'step/unclosed-tag';
const WHOLE_PLACEHOLDER = /^\[TODO: [^\]]+\]$/;

const selected = (editor: vscode.TextEditor) => editor.document.getText(editor.selection);
const gone = (uri: vscode.Uri, rule: string) => eventually(() => assert.deepEqual(diagnosticsOf(uri, rule), []));

test('inserting all sections selects the first placeholder, which is still reported', async () => {
  const editor = await openFile('fixes/all.md', BARE_STATEFUL);
  const { uri } = editor.document;
  const { range } = await diagnostic(uri, MISSING);
  const titles = await until(async () => {
    const actions = await codeActions(uri, range, 'quickfix');
    return actions.length > 0 && actions.map(({ title }) => title);
  });
  assert.match(titles[0]!, /^Insert all \d+ missing sections/);
  assert.deepEqual(titles, [...new Set(titles)]);

  await applyCodeAction(uri, range, /^Insert all/);
  assert.match(selected(editor), WHOLE_PLACEHOLDER);
  assert.equal(editor.document.offsetAt(editor.selection.start), editor.document.getText().indexOf('[TODO'));
  await gone(uri, MISSING);
  assert.ok(diagnosticsOf(uri).some((each) => each.range.intersection(editor.selection)));
});

test('a fix in a file with CRLF and a byte order mark changes no other byte', async () => {
  const before = `\uFEFF${BARE_STATEFUL.replace('timer', 'timer ⏱️😀').replaceAll('\n', '\r\n')}`;
  const editor = await openFile('fixes/crlf.md', before);
  const { uri } = editor.document;
  await applyCodeAction(uri, (await diagnostic(uri, MISSING)).range, /"Test Plan"/);
  assert.match(selected(editor), WHOLE_PLACEHOLDER);
  await editor.document.save();
  const after = fs.readFileSync(uri.fsPath, 'utf8');
  assert.ok(after.startsWith(`${before}\r\n## Test Plan\r\n`));
  assert.doesNotMatch(after, /(?<!\r)\n/);
});

test('an untitled plan is checked as it is typed, and can be fixed', async () => {
  const editor = await openUntitled('');
  const { document } = editor;
  await editor.edit((edit) => edit.insert(new vscode.Position(0, 0), STEP_PLAN.replace('</actions>\n', '')));
  await applyCodeAction(document.uri, (await diagnostic(document.uri, UNCLOSED)).range, /^Close with/);
  assert.equal(document.getText().replaceAll('\r', ''), STEP_PLAN);
  await gone(document.uri, UNCLOSED);
});

test('a fix made for an earlier version is refused', async () => {
  const editor = await openFile('fixes/stale.md', STEP_PLAN.replace('</actions>\n', ''));
  const { document } = editor;
  const { range } = await diagnostic(document.uri, UNCLOSED);
  const offered = async () => (await codeActions(document.uri, range)).find(({ title }) => title.startsWith('Close'));
  const { command, edit } = await until(offered);
  await editor.edit((change) => change.insert(new vscode.Position(1, 0), '\nAn added paragraph.\n'));
  const typed = document.getText();
  assert.equal(edit, undefined);
  await vscode.commands.executeCommand(command!.command, ...command!.arguments!);
  assert.equal(document.getText(), typed);
});

test('a rule is disabled for one line, then for the file', async () => {
  const rule = 'workspace/missing-file';
  writeFiles({ 'quiet/src/total.ts': '' });
  const text = `${planCiting('quiet/src/totals.ts')}- [ ] Modify \`quiet/src/totall.ts\`\n`;
  const { uri } = (await openFile('fixes/disable.md', text)).document;
  const lines = () => diagnosticsOf(uri, rule).map(({ range }) => range.start.line);
  await eventually(() => assert.deepEqual(lines(), [6, 7]));
  await applyCodeAction(uri, diagnosticsOf(uri, rule)[0]!.range, /^Disable .* for this line/);
  await eventually(() => assert.deepEqual(lines(), [7]));
  await applyCodeAction(uri, diagnosticsOf(uri, rule)[0]!.range, /^Disable .* for this file/);
  await gone(uri, rule);
});

const TWO_SAFE_FAULTS = STEP_PLAN.replace('</success>\n', '').replace('- action:', '* Action:');

test('saving with source.fixAll.planwarden applies the safe fixes', async () => {
  await setSetting('editor.codeActionsOnSave', { 'source.fixAll.planwarden': 'explicit' });
  const editor = await openFile('fixes/on-save.md', '');
  await editor.edit((edit) => {
    edit.setEndOfLine(vscode.EndOfLine.LF);
    edit.insert(new vscode.Position(0, 0), TWO_SAFE_FAULTS);
  });
  await vscode.commands.executeCommand('workbench.action.files.save');
  await eventually(() => assert.equal(fs.readFileSync(editor.document.uri.fsPath, 'utf8'), STEP_PLAN));
});

test('Apply All Safe Fixes leaves what needs a decision', async () => {
  const withBadId = (text: string) => text.replace('01-drop-fax', 'DropFax');
  const { document } = await openFile('fixes/command.md', withBadId(TWO_SAFE_FAULTS));
  await diagnostic(document.uri, 'step/block-id');
  await vscode.commands.executeCommand('planwarden.fixAll');
  assert.equal(document.getText(), withBadId(STEP_PLAN));
});
