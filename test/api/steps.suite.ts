import assert from 'node:assert/strict';
import fs from 'node:fs';
import * as vscode from 'vscode';
import {
  applyCodeAction,
  diagnostic,
  eventually,
  onCleanUp,
  openFile,
  openUntitled,
  test,
  uriOf,
  writeFiles,
} from './support';

const MISSION = '# Step Plan: Retire fax\n\n<mission>\nCheck with `npm test`.\n</mission>\n\n';
const block = (id: string, intro = 'Why.', box = ' ') =>
  `<block id="${id}">\n## Step ${Number.parseInt(id)}: Title\n<intro>\n${intro}\n</intro>\n<actions>\n- action: Delete fax.js\n</actions>\n<success>\n- [${box}] \`npm test\` passes\n</success>\n</block>\n`;
const progress = (id: string) =>
  JSON.stringify({ version: 1, ticks: [{ block: id, criterion: '`npm test` passes', time: '' }] });

const run = <T>(command: string, ...args: unknown[]) => vscode.commands.executeCommand<T>(command, ...args);
const read = (name: string) => fs.readFileSync(uriOf(name).fsPath, 'utf8');
const tickedIn = (name: string) => JSON.parse(read(name)).ticks.map((tick: { block: string }) => tick.block);
const after = (document: vscode.TextDocument, text: string) =>
  document.positionAt(document.getText().indexOf(text) + text.length);
const lensTitles = async (uri: vscode.Uri) =>
  (await run<vscode.CodeLens[]>('vscode.executeCodeLensProvider', uri)).map(({ command }) => command?.title);

async function openPlan(name: string, text: string) {
  const { document } = await openFile(name, text);
  await eventually(async () => assert.ok((await lensTitles(document.uri)).includes('Verify Step')));
  return document;
}

async function openPart(folder: string) {
  writeFiles({
    [`${folder}/index.md`]: `${MISSION}<files>\n- a.md\n- b.md\n</files>\n`,
    // Mixed line ends, which the editor evens out and the disk does not.
    [`${folder}/a.md`]: `Notes\r\n\r\n${block('01-unwire', 'Cut the [wires](command:x).')}`,
    [`${folder}/a.progress.json`]: progress('01-unwire'),
  });
  return openPlan(`${folder}/b.md`, block('02-delete', 'Needs 01-unwire.'));
}

test('tags give outline symbols and folding ranges', async () => {
  const { uri } = await openPlan('outline/plan.md', MISSION + block('01-a'));
  const symbols = await run<vscode.DocumentSymbol[]>('vscode.executeDocumentSymbolProvider', uri);
  const step = symbols.find(({ name }) => name === '01-a');
  assert.deepEqual(
    step?.children.map(({ name }) => name),
    ['intro', 'actions', 'success'],
  );
  const folds = await run<vscode.FoldingRange[]>('vscode.executeFoldingRangeProvider', uri);
  assert.ok(
    folds.some(({ start, end }) => start === 6 && end === 17),
    JSON.stringify(folds),
  );
});

test('completion offers tags, step ids, paths and real scripts', async () => {
  writeFiles({ 'package.json': '{ "scripts": { "lint:css": "stylelint ." } }', 'lib/fax.js': '' });
  const intro = 'Depends on step \nRun `npm run \nEdit lib/f';
  const document = await openPlan('complete/plan.md', `${MISSION}${block('01-a')}\n${block('02-b', intro)}\n<bl`);
  const offers = (position: vscode.Position, trigger: string | undefined, wanted: string) =>
    eventually(async () => {
      const { items } = await run<vscode.CompletionList>(
        'vscode.executeCompletionItemProvider',
        document.uri,
        position,
        trigger,
      );
      assert.ok(
        items.some(({ label }) => (typeof label === 'string' ? label : label.label) === wanted),
        wanted,
      );
    });
  await offers(after(document, 'Depends on step '), ' ', '01-a');
  await offers(after(document, '`npm run '), ' ', 'npm run lint:css');
  await offers(after(document, 'lib/f'), undefined, 'fax.js');
  await offers(document.positionAt(Infinity), undefined, '<block>');
});

test('a step id leads to its block in another file, and its hover shows plan text as text', async () => {
  const document = await openPart('define');
  const position = after(document, 'Needs 01');
  const [place] = await run<vscode.Location[]>('vscode.executeDefinitionProvider', document.uri, position);
  assert.deepEqual([place?.uri.path, place?.range.start.line], [uriOf('define/a.md').path, 2]);
  const references = await run<vscode.Location[]>('vscode.executeReferenceProvider', document.uri, position);
  assert.equal(references.length, 2);
  const [hover] = await run<vscode.Hover[]>('vscode.executeHoverProvider', document.uri, position);
  assert.match((hover.contents[0] as vscode.MarkdownString).value, /Step 1\\: Title[^]*Cut the wires\\\.$/);
});

test('renaming an id reaches every file and takes the ticks along', async () => {
  const document = await openPart('rename');
  const edit = await run<vscode.WorkspaceEdit>(
    'vscode.executeDocumentRenameProvider',
    document.uri,
    after(document, 'Needs 01'),
    '01-cut',
  );
  await vscode.workspace.applyEdit(edit);
  const other = await vscode.workspace.openTextDocument(uriOf('rename/a.md'));
  await other.save();
  assert.equal(document.getText(), block('02-delete', 'Needs 01-cut.'));
  assert.equal(other.lineAt(2).text, '<block id="01-cut">');
  assert.ok(tickedIn('rename/a.progress.json').includes('01-cut'));
});

test('Renumber Steps is one undo step, and ticks hold on both sides of it', async () => {
  writeFiles({ 'renumber/plan.progress.json': progress('04-a') });
  const text = MISSION + block('04-a') + block('07-b', 'After step 4.');
  const document = await openPlan('renumber/plan.md', text);
  await run('planwarden.renumberSteps');
  assert.equal(document.getText(), MISSION + block('01-a') + block('02-b', 'After step 1.'));
  assert.ok((await lensTitles(document.uri)).includes('Done: 1 ticked'));
  await run('undo');
  await eventually(() => assert.equal(document.getText(), text));
  assert.ok((await lensTitles(document.uri)).includes('Done: 1 ticked'));
});

test('Add Step works in an untitled plan and selects what to write', async () => {
  const { document } = await openUntitled(MISSION + block('01-a'));
  await run('planwarden.addStep', document.uri, 'Drop the table');
  assert.match(document.getText(), /<\/block>\n\n<block id="02-drop-the-table">\n## Step 2: Drop the table/);
  assert.match(document.getText(vscode.window.activeTextEditor?.selection), /^\[TODO: .*\]$/);
});

test('Split into Multi-File Plan writes an index and parts, which keep their ticks', async () => {
  writeFiles({ 'split/plan.progress.json': progress('02-b') });
  await openPlan('split/plan.md', `${MISSION}${block('01-a')}\n${block('02-b')}`);
  await run('planwarden.splitIntoFiles');
  assert.equal(read('split/plan/index.md'), `${MISSION}<files>\n- 01-a.md\n- 02-b.md\n</files>\n`);
  assert.equal(read('split/plan/02-b.md'), block('02-b'));
  assert.deepEqual(tickedIn('split/plan/02-b.progress.json'), ['02-b']);
  assert.deepEqual(fs.readdirSync(uriOf('split').fsPath), ['plan']);
});

test('the progress and pin files follow a renamed plan', async () => {
  writeFiles({ 'move/old.progress.json': progress('01-a'), 'move/old.pins.json': '{ "version": 1, "pins": [] }' });
  await openPlan('move/old.md', MISSION + block('01-a'));
  const edit = new vscode.WorkspaceEdit();
  edit.renameFile(uriOf('move/old.md'), uriOf('move/new.md'));
  await vscode.workspace.applyEdit(edit);
  await eventually(() =>
    assert.deepEqual(fs.readdirSync(uriOf('move').fsPath).sort(), ['new.md', 'new.pins.json', 'new.progress.json']),
  );
});

test('the fix for an [x] moves it to the progress file, and keeps it if that file is damaged', async () => {
  const text = MISSION + block('01-a', 'Why.', 'x');
  const document = await openPlan('ticks/plan.md', text);
  const { range } = await diagnostic(document.uri, 'progress/ticked-box');
  writeFiles({ 'ticks/plan.progress.json': '{' });
  await diagnostic(document.uri, 'progress/unreadable-file');
  await applyCodeAction(document.uri, range, /^Move this tick/);
  assert.deepEqual([document.getText(), read('ticks/plan.progress.json')], [text, '{']);

  fs.rmSync(uriOf('ticks/plan.progress.json').fsPath);
  await applyCodeAction(document.uri, range, /^Move this tick/);
  assert.equal(document.getText(), MISSION + block('01-a'));
  assert.deepEqual(tickedIn('ticks/plan.progress.json'), ['01-a']);
});

test("Compile for CVM writes the plan, and CVM's progress shows as it goes on", async () => {
  onCleanUp(() => fs.rmSync(uriOf('.cvm').fsPath, { recursive: true, force: true }));
  const { uri } = await openPlan('compile/plan.md', `${MISSION}${block('01-a')}\n${block('02-b')}`);
  await run('planwarden.compileForCvm');
  assert.equal(JSON.parse(read('.cvm/uplan.json')).blocks.length, 2);
  writeFiles({ '.cvm/uplan-progress.json': '["01-a"]' });
  await eventually(async () => assert.ok((await lensTitles(uri)).includes('Finished by CVM')));
});

test('Copy Step for an Agent gives the first unfinished step with the mission', async () => {
  await openPart('copy');
  await run('planwarden.copyStep');
  assert.match(
    await vscode.env.clipboard.readText(),
    /^# Step 2 of 2[^]*Finished already: 01-unwire[^]*Check with `npm test`/,
  );
});

test('an ordinary task can be copied, and is warned about when ticked over a failed run', async () => {
  const evidence = { passed: false, runs: [{ command: 'npm test', result: 'exit 1' }] };
  const ticks = [{ block: '1', criterion: 'npm test → PASS', time: '', evidence }];
  writeFiles({ 'plans/tax.progress.json': JSON.stringify({ version: 1, ticks }) });
  const task =
    '### Task 1: Round\n\n- [x] Round up\n\nRun: `npm test`\nExpected: PASS\n\n### Task 2: Tell\n\n- [ ] Tell the shop\n';
  const { document } = await openFile(
    'plans/tax.md',
    `# Tax Implementation Plan\n\n**Goal:** Charge the tax.\n\n${task}`,
  );
  await eventually(async () => assert.ok((await lensTitles(document.uri)).includes('Verify Task')));
  await diagnostic(document.uri, 'progress/ticked-over-failure');
  await run('planwarden.copyStep', document.uri);
  assert.match(await vscode.env.clipboard.readText(), /Charge the tax[^]*Tell the shop/);
});
