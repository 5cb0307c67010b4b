import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { planCiting } from '../support/editor-plans';
import { applyCodeAction, diagnostic, diagnosticsOf, openFile, ruleOf, test, writeFiles } from './support';

test('a plan is checked and fixed on its own text, and its citations are not judged', async () => {
  assert.equal(vscode.workspace.workspaceFolders, undefined);
  writeFiles({ 'src/total.ts': '' });
  const { document } = await openFile('plan.md', planCiting('src/totals.ts').replace('generic', 'stateful'));
  const { range } = await diagnostic(document.uri, 'stateful/missing-section');
  assert.deepEqual(
    diagnosticsOf(document.uri)
      .map(ruleOf)
      .filter((rule) => rule.startsWith('workspace/')),
    [],
  );
  await applyCodeAction(document.uri, range, /"Test Plan"/);
  assert.match(document.getText(), /^## Test Plan$/m);
});

test('a new step plan asks for the checks that no project can supply', async () => {
  await vscode.commands.executeCommand('planwarden.newPlan', 'step');
  const { document } = vscode.window.activeTextEditor!;
  assert.match(document.getText(), /Clean policy: \[TODO/);
  await diagnostic(document.uri, 'plan/placeholder');
});
