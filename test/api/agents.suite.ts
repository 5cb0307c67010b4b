import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { openFile, test } from './support';

async function invoke(name, input) {
  const { content } = await vscode.lm.invokeTool(`planwarden_${name}`, { input, toolInvocationToken: undefined });
  return content[0].value;
}

test('chat gets the six tools of the MCP server', () => {
  assert.equal(vscode.lm.tools.filter(({ name }) => name.startsWith('planwarden_')).length, 6);
});

test('the check tool sees unsaved text', async () => {
  const editor = await openFile('agents/plan.md', '# Plan: a\n\n');
  await editor.edit((edit) => edit.insert(new vscode.Position(2, 0), '[TODO: this]\n'));
  const { findings } = JSON.parse(await invoke('check_plan', { path: editor.document.uri.fsPath }));
  assert.deepEqual(
    findings.map(({ rule, line }) => [rule, line]),
    [['plan/placeholder', 3]],
  );
});

test('a tool refuses a path outside the workspace', async () => {
  await assert.rejects(invoke('check_plan', { path: '../plan.md' }), /outside the workspace/);
});
