import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { TOOLS } from '../../extension/node/agent-tools/definitions';
import { openFile, test } from './support';

async function invoke(name, input) {
  const { content } = await vscode.lm.invokeTool(`planwarden_${name}`, { input, toolInvocationToken: undefined });
  return content[0].value;
}

test('chat gets the tools of the MCP server', () => {
  const offered = vscode.lm.tools.map(({ name }) => name).filter((name) => name.startsWith('planwarden_'));
  assert.deepEqual(new Set(offered), new Set(Object.keys(TOOLS).map((name) => `planwarden_${name}`)));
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
