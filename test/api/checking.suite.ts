import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import * as vscode from 'vscode';
import { BARE_STATEFUL, block, MISSION, planCiting, README, SUITS_STATEFUL } from '../support/editor-plans';
import { diagnostic, diagnosticsOf, eventually, onCleanUp, openFile, setSetting, test } from './support';
import { until, uriOf, writeFiles } from './support';

const MISSING = 'stateful/missing-section';
const run = vscode.commands.executeCommand;
const gone = (uri: vscode.Uri, rule?: string) => eventually(() => assert.deepEqual(diagnosticsOf(uri, rule), []));

async function offersOn(uri: vscode.Uri) {
  const lenses = await run<vscode.CodeLens[]>('vscode.executeCodeLensProvider', uri);
  return lenses.map(({ command }) => command!).filter(({ title }) => /^(Check as|Dismiss)/.test(title));
}

async function auditAll() {
  onCleanUp(() => run('planwarden.clearWorkspaceAudit'));
  await run('planwarden.auditAllPlans');
}

test('findings follow a cited file as it appears and shrinks', async () => {
  writeFiles({ 'cited/total.ts': '' });
  const { uri } = (await openFile('cited/plan.md', planCiting('cited/totals.ts:3'))).document;
  await diagnostic(uri, 'workspace/missing-file');
  writeFiles({ 'cited/totals.ts': 'a\nb\nc\n' });
  await gone(uri);
  writeFiles({ 'cited/totals.ts': 'a\n' });
  await diagnostic(uri, 'workspace/line-out-of-range');
});

test('a code block is held against the source, and follows it', async () => {
  writeFiles({ 'coded/cart.ts': 'export const total = 1;\n' });
  const task = "Create `coded/tax.ts`:\n\n```ts\nimport { sum } from './cart';\n```\n";
  const { uri } = (await openFile('coded/plan.md', `${planCiting('coded/cart.ts')}\n${task}`)).document;
  await diagnostic(uri, 'code/missing-export');
  writeFiles({ 'coded/cart.ts': 'export const sum = 1;\n' });
  await gone(uri, 'code/missing-export');
});

test('a commit makes a plan old, and it is then checked on request', async () => {
  writeFiles({ 'aged/total.ts': 'a\n' });
  const { uri } = (await openFile('aged/plan.md', planCiting('aged/total.ts:90'))).document;
  const git = (date: string, ...args: string[]) =>
    execFileSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.com', ...args], {
      cwd: uriOf('aged').fsPath,
      env: { ...process.env, GIT_COMMITTER_DATE: `${date}T10:00:00Z` },
    });
  for (const args of [['init'], ['add', '.'], ['commit', '--no-gpg-sign', '-m', 'Plan']]) git('2024-01-01', ...args);
  await run('planwarden.auditCurrentPlan');
  await diagnostic(uri, 'workspace/line-out-of-range');
  git('2024-06-01', 'commit', '--no-gpg-sign', '--allow-empty', '-m', 'Later');
  await gone(uri);
  await run('planwarden.checkOldPlan');
  await diagnostic(uri, 'workspace/line-out-of-range');
});

test('a change that the watcher misses is seen on returning to the plan, or by Audit Current Plan', async () => {
  await setSetting('files.watcherExclude', { '**/unwatched/**': true });
  writeFiles({ 'unwatched/src/total.ts': '' });
  const { uri } = (await openFile('unwatched/plan.md', planCiting('unwatched/src/totals.ts'))).document;
  await run('planwarden.auditCurrentPlan');
  await diagnostic(uri, 'workspace/missing-file');
  await openFile('unwatched/src/totals.ts', '');
  await openFile('unwatched/plan.md');
  await gone(uri);
  fs.rmSync(uriOf('unwatched/src/totals.ts').fsPath);
  await run('planwarden.auditCurrentPlan');
  assert.equal(diagnosticsOf(uri, 'workspace/missing-file').length, 1);
});

test('an unsaved change in one part of a plan updates the other', async () => {
  writeFiles({ 'parts/index.md': `# Step Plan: Fax\n\n${MISSION}\n<files>\n- 01-fax.md\n- 02-queue.md\n</files>\n` });
  const first = await openFile('parts/01-fax.md', block('01-drop-fax'));
  const second = (await openFile('parts/02-queue.md', block('01-drop-fax'))).document.uri;
  const { relatedInformation } = await diagnostic(second, 'step/duplicate-id');
  assert.equal(relatedInformation?.[0]?.location.uri.fsPath, first.document.uri.fsPath);

  const edit = new vscode.WorkspaceEdit();
  edit.replace(first.document.uri, first.document.lineAt(0).range, '<block id="01-other">');
  await vscode.workspace.applyEdit(edit);
  await gone(second, 'step/duplicate-id');
});

test('a citation links to its file and line; a missing file is no link', async () => {
  writeFiles({ 'links/src/total.ts': 'a\nb\nc\n' });
  const text = `${planCiting('src/total.ts:2')}- [ ] Modify \`links/src/none.ts\`\n`;
  const { document } = await openFile('links/plan.md', text);
  const links = await until(async () => {
    const found = await run<vscode.DocumentLink[]>('vscode.executeLinkProvider', document.uri);
    return found.length > 0 && found;
  });
  assert.deepEqual(
    links.map(({ range, target }) => [document.getText(range), target?.fsPath, target?.fragment]),
    [['src/total.ts:2', uriOf('links/src/total.ts').fsPath, 'L2']],
  );
});

test('an ordinary plan gets one offer and no finding; accepting opts it in, and can be taken back', async () => {
  const { document } = await openFile('offer/accept-plan.md', SUITS_STATEFUL);
  const { uri } = document;
  const accept = await until(async () => (await offersOn(uri))[0]);
  assert.deepEqual(
    (await offersOn(uri)).map(({ title }) => title),
    ['Check as a stateful plan', 'Dismiss'],
  );
  assert.deepEqual(diagnosticsOf(uri), []);

  await run(accept.command, ...accept.arguments!);
  assert.equal(document.getText(), `---\nplanwarden: stateful\n---\n\n${SUITS_STATEFUL}`);
  await diagnostic(uri, MISSING);
  assert.deepEqual(await offersOn(uri), []);

  await run('planwarden.setPlanKind', uri, 'auto');
  assert.equal(document.getText(), SUITS_STATEFUL);
  await gone(uri);
});

test('the offer can be dismissed without changing the file, or turned off', async () => {
  const { document } = await openFile('offer/dismiss-plan.md', SUITS_STATEFUL);
  const dismiss = await until(async () => (await offersOn(document.uri))[1]);
  await run(dismiss.command, ...dismiss.arguments!);
  assert.deepEqual(await offersOn(document.uri), []);
  assert.equal(document.isDirty, false);

  const { uri } = (await openFile('offer/off-plan.md', SUITS_STATEFUL)).document;
  await until(async () => (await offersOn(uri))[0]);
  await setSetting('planwarden.offerMethods', false);
  assert.deepEqual(await offersOn(uri), []);
});

for (const template of ['stateful', 'audit', 'ecosystem', 'step', 'tddab']) {
  test(`a new ${template} plan has all its parts, and does not pass until it is written`, async () => {
    await run('planwarden.newPlan', template);
    const editor = vscode.window.activeTextEditor!;
    const { document } = editor;
    assert.ok(document.isUntitled);
    // The window may report the new editor's first, empty selection after ours was set.
    await until(() => document.getText(editor.selection) === '[TODO: a title]');
    const placeholders = await until(() => diagnosticsOf(document.uri, 'plan/placeholder')[0]);
    assert.ok(placeholders.severity <= vscode.DiagnosticSeverity.Warning);
    const errors = diagnosticsOf(document.uri).filter(({ severity }) => severity === vscode.DiagnosticSeverity.Error);
    assert.deepEqual(
      errors.map(({ message }) => message),
      [],
    );
  });
}

test('the walkthrough’s sample shows the faults that it promises', async () => {
  await run('workbench.action.closeAllGroups');
  await run('planwarden.openSample');
  assert.equal(vscode.window.activeTextEditor!.viewColumn, vscode.ViewColumn.One);
  const { uri } = vscode.window.activeTextEditor!.document;
  for (const rule of [MISSING, 'stateful/two-owners', 'stateful/trigger-conflict']) await diagnostic(uri, rule);
});

test('Audit All covers unopened plans, and passes over other and ignored files', async () => {
  writeFiles({
    'all/my plän.md': BARE_STATEFUL,
    'all/README.md': README,
    'all/.gitignore': 'old/\n',
    'all/old/plan.md': BARE_STATEFUL,
    'all/binary.md': new Uint8Array([0, 0, 0, 1, 0]),
  });
  await auditAll();
  const found = vscode.languages.getDiagnostics().filter(([uri]) => diagnosticsOf(uri).length > 0);
  assert.deepEqual(
    found.map(([uri]) => uri.fsPath).filter((file) => file.startsWith(uriOf('all').fsPath)),
    [uriOf('all/my plän.md').fsPath],
  );
  await run('planwarden.clearWorkspaceAudit');
  assert.deepEqual(diagnosticsOf(uriOf('all/my plän.md')), []);
});

test('audited findings go when the plan is mended, its cited file appears or its folder is deleted', async () => {
  const plans = {
    'stale/mended.md': BARE_STATEFUL,
    'stale/citing.md': planCiting('stale/src/totals.ts'),
    'stale/sub/deleted.md': BARE_STATEFUL,
  };
  writeFiles({ ...plans, 'stale/src/total.ts': '' });
  await auditAll();
  const uris = Object.keys(plans).map(uriOf);
  for (const uri of uris) assert.notDeepEqual(diagnosticsOf(uri), []);
  writeFiles({ 'stale/mended.md': README, 'stale/src/totals.ts': '' });
  fs.rmSync(uriOf('stale/sub').fsPath, { recursive: true });
  for (const uri of uris) await gone(uri);
});

test('the configuration applies at once, and its faults show on it though it is not open', async () => {
  const config = uriOf('.planwarden.json');
  const { uri } = (await openFile('configured/plan.md', BARE_STATEFUL)).document;
  await diagnostic(uri, MISSING);
  writeFiles({ '.planwarden.json': `{\n  "rules": { "${MISSING}": "off" },\n  "exclud": []\n}\n` });
  const { range, message } = await diagnostic(config, 'config/invalid');
  assert.equal(range.start.line, 2);
  assert.match(message, /Did you mean "exclude"/);
  await gone(uri, MISSING);
  fs.rmSync(config.fsPath);
  await gone(config);
  await diagnostic(uri, MISSING);
});

test('Open Project Configuration makes a valid file, completes from the schema and never overwrites', async () => {
  const config = uriOf('.planwarden.json');
  onCleanUp(() => fs.rmSync(config.fsPath, { force: true }));
  await run('planwarden.openConfiguration');
  const editor = vscode.window.activeTextEditor!;
  assert.equal(editor.document.languageId, 'jsonc');
  assert.equal(JSON.parse(editor.document.getText()).version, 1);
  await eventually(async () => {
    const { items } = await run<vscode.CompletionList>(
      'vscode.executeCompletionItemProvider',
      config,
      new vscode.Position(1, 0),
    );
    assert.ok(items.some(({ label }) => label === 'requiredSections'));
  });

  await editor.edit((edit) => edit.insert(new vscode.Position(1, 0), '  "roots": 3,\n'));
  await diagnostic(config, 'config/invalid');
  await editor.document.save();
  await run('planwarden.openConfiguration');
  assert.match(fs.readFileSync(config.fsPath, 'utf8'), /"roots": 3/);
});
