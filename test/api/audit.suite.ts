import assert from 'node:assert/strict';
import fs from 'node:fs';
import * as vscode from 'vscode';
import { SOLE_OWNER_PLAN, splitBrain } from '../support/split-brain';
import {
  applyCodeAction,
  diagnostic,
  diagnosticsOf,
  eventually,
  onCleanUp,
  openFile,
  test,
  until,
  uriOf,
  writeFiles,
} from './support';

const run = (command: string, ...args: unknown[]) => vscode.commands.executeCommand(`planwarden.${command}`, ...args);
const RULE = 'source/two-writers';

function write(folder: string) {
  writeFiles(splitBrain(folder));
  onCleanUp(() => run('clearSourceAudit'));
  onCleanUp(() => {
    const reports = fs.readdirSync(uriOf('.').fsPath).filter((name) => name.startsWith('state-audit'));
    for (const name of reports) fs.rmSync(uriOf(name).fsPath);
  });
  return uriOf(`${folder}/bridge.js`);
}

const audit = (folder: string) => run('auditStateSovereignty', uriOf(folder));
const placeOf = ({ location }: vscode.DiagnosticRelatedInformation) =>
  `${vscode.workspace.asRelativePath(location.uri)}:${location.range.start.line + 1}`;
const type = (editor: vscode.TextEditor, line: number, column: number, text: string) =>
  editor.edit((edit) => edit.insert(new vscode.Position(line - 1, column - 1), text));
const untitled = (words: string) =>
  until(
    () => vscode.workspace.textDocuments.findLast((each) => each.isUntitled && each.getText().includes(words)),
    words,
  );

test('an audit fills Problems and opens its report, which becomes a step plan', async () => {
  const bridge = write('one');
  writeFiles({ 'state-audit.md': 'Notes of my own.' });
  await audit('one');
  const found = await diagnostic(bridge, RULE);
  assert.ok(found.relatedInformation?.map(placeOf).includes('one/engine.js:4'));

  const { input } = vscode.window.tabGroups.activeTabGroup.activeTab ?? {};
  assert.ok(input instanceof vscode.TabInputCustom);
  const report = await vscode.workspace.openTextDocument(input.uri);
  assert.equal(vscode.workspace.asRelativePath(report.uri), 'state-audit-2.md');
  assert.match(report.getText(), /^# State audit: one$/m);
  assert.equal(fs.readFileSync(uriOf('state-audit.md').fsPath, 'utf8'), 'Notes of my own.');
  await run('auditCurrentPlan', report.uri);
  assert.deepEqual(diagnosticsOf(report.uri), []);

  await run('roadmapToStepPlan', report.uri);
  assert.match((await untitled('<block id="01-')).getText(), /- action: .*`one\/bridge\.js:4`/);
});

test('unsaved text is audited, and its findings go when it is thrown away', async () => {
  const bridge = write('two');
  const text = fs.readFileSync(bridge.fsPath, 'utf8');
  await type(await openFile('two/bridge.js', ''), 1, 1, text);
  await audit('two');
  await diagnostic(bridge, RULE);
  await openFile('two/bridge.js');
  await vscode.commands.executeCommand('workbench.action.revertAndCloseActiveEditor');
  await eventually(() => assert.deepEqual(diagnosticsOf(bridge), []));
});

test('findings and evidence follow edits, and go with their own text', async () => {
  const bridge = write('three');
  await audit('three');
  await type(await openFile('three/engine.js'), 1, 1, '\n');
  const editor = await openFile('three/bridge.js');
  await type(editor, 1, 1, '\n\n');
  const found = await diagnostic(bridge, RULE);
  assert.equal(found.range.start.line + 1, 6);
  assert.ok(found.relatedInformation?.map(placeOf).includes('three/engine.js:5'));
  await type(editor, 6, found.range.start.character + 2, 'x');
  await eventually(() => assert.deepEqual(diagnosticsOf(bridge), []));
});

test('findings go when another program rewrites their file', async () => {
  const bridge = write('four');
  await audit('four');
  await diagnostic(bridge, RULE);
  fs.writeFileSync(bridge.fsPath, '\n');
  await eventually(() => assert.deepEqual(diagnosticsOf(bridge), []));
});

test('the quick fix silences a finding for the next audit too', async () => {
  const bridge = write('five');
  await audit('five');
  const { document } = await openFile('five/bridge.js');
  await applyCodeAction(bridge, (await diagnostic(bridge, RULE)).range, /^Disable source\/two-writers/);
  assert.equal(document.lineAt(3).text, `  // planwarden-disable-next-line ${RULE}`);
  assert.deepEqual(diagnosticsOf(bridge), []);
  await audit('five');
  assert.deepEqual(diagnosticsOf(bridge), []);
});

test('a plan is checked against the code', async () => {
  write('six');
  const { document } = await openFile('six/plan.md', SOLE_OWNER_PLAN);
  await run('checkPlanAgainstCode');
  const found = await diagnostic(document.uri, 'source/undeclared-writer');
  assert.equal(document.getText(found.range), 'playing flag');
  assert.deepEqual(found.relatedInformation?.map(placeOf), ['six/engine.js:4', 'six/controller.js:4']);

  await applyCodeAction(document.uri, found.range, /^Disable source\/undeclared-writer for this line/);
  assert.equal(
    document.getText(),
    SOLE_OWNER_PLAN.replace('queue.', 'queue. <!-- planwarden-disable-line source/undeclared-writer -->'),
  );
  assert.ok(diagnosticsOf(document.uri).every(({ message }) => message !== found.message));
});

test('a stateful plan is drafted from code, with its first placeholder selected', async () => {
  write('seven');
  await run('newStatefulPlanFromCode', uriOf('seven'));
  const editor = vscode.window.activeTextEditor;
  assert.match(editor?.document.getText() ?? '', /`usePlayer\.isPlaying`: \[TODO: choose one writer/);
  assert.equal(editor?.document.getText(editor.selection), '[TODO: a title]');
});
