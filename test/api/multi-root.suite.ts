import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { BARE_STATEFUL, planCiting } from '../support/editor-plans';
import { diagnostic, diagnosticsOf, eventually, openFile, test, uriOf, writeFiles } from './support';

test('a plan’s citations are checked in the other folders too', async () => {
  writeFiles({ 'gateway/proxy.js': 'one line\n' });
  const { uri } = (await openFile('app/plan.md', planCiting('gateway/proxy.js:3'))).document;
  await diagnostic(uri, 'workspace/line-out-of-range');
  writeFiles({ 'gateway/proxy.js': 'a\nb\nc\n' });
  await eventually(() => assert.deepEqual(diagnosticsOf(uri), []));
});

test('Audit All covers every folder, each under its own configuration', async () => {
  const rule = 'stateful/missing-section';
  writeFiles({
    'app/a.md': BARE_STATEFUL,
    'gateway/b.md': BARE_STATEFUL,
    'gateway/.planwarden.json': JSON.stringify({ rules: { [rule]: 'info' } }),
  });
  await vscode.commands.executeCommand('planwarden.auditAllPlans');
  assert.equal(diagnosticsOf(uriOf('app/a.md'), rule)[0]?.severity, vscode.DiagnosticSeverity.Error);
  assert.equal(diagnosticsOf(uriOf('gateway/b.md'), rule)[0]?.severity, vscode.DiagnosticSeverity.Information);
});
