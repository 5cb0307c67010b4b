// The window has three roots, and a second extension that only declares the vendor of the test's model.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import * as vscode from 'vscode';
import { commitRepositories, DOOR, PLAN, REPOSITORIES } from '../support/ecosystem';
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

const run = (command, ...args) => vscode.commands.executeCommand(`planwarden.${command}`, ...args);

/** Waits for a brief or a reply. */
const shown = (pattern) =>
  until(
    () =>
      vscode.window.visibleTextEditors.find(
        ({ document }) => document.uri.scheme === 'planwarden-text' && pattern.test(document.getText()),
      ),
    `a text that matches ${pattern}`,
  );

/** Registers a model that answers with `respond(say)`. Resolves to the requests that it gets. */
async function provideModel(respond, maxInputTokens = 100_000) {
  const requests = [];
  const changed = new vscode.EventEmitter();
  const registration = vscode.lm.registerLanguageModelChatProvider('test-vendor', {
    onDidChangeLanguageModelChatInformation: changed.event,
    provideLanguageModelChatInformation: () => [
      {
        id: 'model',
        name: 'Test Model',
        family: 'test',
        version: '1',
        maxInputTokens,
        maxOutputTokens: 100,
        capabilities: {},
      },
    ],
    provideTokenCount: async (_model, text) => text.length / 4,
    async provideLanguageModelChatResponse(_model, messages, _options, progress) {
      requests.push(messages[0].content[0].value);
      await respond((text) => progress.report(new vscode.LanguageModelTextPart(text)));
    },
  });
  onCleanUp(() => registration.dispose());
  await until(async () => (await vscode.lm.selectChatModels())[0]?.maxInputTokens === maxInputTokens, 'the test model');
  return requests;
}

test('with no model, the review offers its brief', async () => {
  await openFile('locker/alone.md', PLAN);
  await run('advisorReview');
  await shown(/^# Review alone\.md/);
});

test('the map of all roots goes into the plan as one undo step', async () => {
  writeFiles(REPOSITORIES);
  commitRepositories(uriOf('.').fsPath);
  const { document } = await openFile('locker/mapped.md', PLAN);
  await run('mapEcosystem');
  assert.match(
    document.getText(),
    /\| code-kit \| `\.\.\/code-kit` \| `main` \| `https:\/\/git\.example\.com\/parcel\/code-kit\.git` \| clean/,
  );
  assert.match(document.getText(), /1\.1\.0: differs from its source, which is at 1\.3\.0/);
  const { version } = document;
  await run('mapEcosystem');
  assert.equal(document.version, version);
  await vscode.commands.executeCommand('undo');
  await eventually(() => assert.equal(document.getText(), PLAN));
});

test('a pinned fact drifts, is corrected, and is pinned again', async () => {
  writeFiles(REPOSITORIES);
  const { document } = await openFile('service/pinned.md', PLAN);
  await run('pinFacts');
  assert.equal(JSON.parse(fs.readFileSync(uriOf('service/pinned.pins.json').fsPath, 'utf8')).pins.length, 3);
  writeFiles({ 'locker/src/door.js': `// The door.\n${DOOR}`, 'code-kit/src/codes.js': 'const LIFETIME = 300;\n' });
  await run('recheckFacts');
  await vscode.commands.executeCommand('workbench.action.closeQuickOpen');
  await applyCodeAction(document.uri, (await diagnostic(document.uri, 'pins/moved')).range, /line number to 5/);
  await applyCodeAction(document.uri, (await diagnostic(document.uri, 'pins/changed')).range, /still holds/);
  assert.equal(document.getText(), PLAN.replace('door.js:4', 'door.js:5'));
  await eventually(() =>
    assert.deepEqual(
      ['moved', 'changed'].flatMap((name) => diagnosticsOf(document.uri, `pins/${name}`)),
      [],
    ),
  );
});

test('a workstream becomes a brief and a step plan', async () => {
  writeFiles(REPOSITORIES);
  const { document } = await openFile('service/handed.md', PLAN);
  await run('writePlanBrief', document.uri, 'WS2');
  await shown(/^# Design WS2/);
  await run('handOffWorkstream', document.uri, 'WS2');
  assert.match(vscode.window.activeTextEditor.document.getText(), /^# Step Plan: WS2[^]*`cd \.\.\/locker && npm test`/);
});

test('the advisor gets the plan only on request, and its remarks become proposed comments', async () => {
  const reply = '[Run](command:workbench.action.quit) <img src="x">';
  const requests = await provideModel((say) => ['Line 1: sign it.\nGeneral: ', reply].forEach(say));
  const { document } = await openFile('locker/reviewed.md', PLAN);
  await run('writeAdvisorBrief');
  assert.deepEqual(requests, []);
  await run('advisorReview', document.uri);
  assert.equal(requests.length, 1);
  assert.match(requests[0], /\tOn 3 May, 40 lockers refused every code/);
  const { comments } = JSON.parse(fs.readFileSync(uriOf('locker/reviewed.comments.json').fsPath, 'utf8'));
  assert.deepEqual(
    comments.map(({ state, role, text, anchor }) => [state, role, text, anchor !== undefined]),
    [
      ['proposed', 'advisor', 'sign it.', true],
      ['proposed', 'advisor', reply, false],
    ],
  );
  assert.equal(document.getText(), PLAN);
});

test('on a refusal, the review offers its brief', async () => {
  const requests = await provideModel(() => Promise.reject(vscode.LanguageModelError.Blocked('Over quota')), 99_000);
  await openFile('locker/refused.md', PLAN);
  await run('advisorReview');
  await shown(/^# Review refused\.md/);
  assert.equal(requests.length, 1);
});

test('a brief that is too long for the model is not sent', async () => {
  const requests = await provideModel(() => undefined, 10);
  await openFile('locker/long.md', PLAN);
  await run('advisorReview');
  await shown(/^# Review long\.md/);
  assert.deepEqual(requests, []);
});
