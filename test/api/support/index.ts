// What an API suite imports. Assertions come from node:assert.
import fs from 'node:fs';
import path from 'node:path';
import * as vscode from 'vscode';
import { until } from '../../../scripts/support/until.mjs';
import { onCleanUp, uriOf } from './runner';

export { eventually, until } from '../../../scripts/support/until.mjs';
export { log, onCleanUp, test, uriOf } from './runner';

/** Writes files on disk, as another program would. They are removed after the test. */
export function writeFiles(files: Record<string, string | Uint8Array>): void {
  for (const [name, content] of Object.entries(files)) {
    const file = uriOf(name).fsPath;
    const createdFolder = fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, content);
    onCleanUp(() => fs.rmSync(createdFolder ?? file, { recursive: true, force: true }));
  }
}

/** Shows a file in a text editor, first writing it if `text` is given. VS Code caches documents: use a new name in each test. */
export async function openFile(name: string, text?: string): Promise<vscode.TextEditor> {
  if (text !== undefined) writeFiles({ [name]: text });
  return vscode.window.showTextDocument(await vscode.workspace.openTextDocument(uriOf(name)), { preview: false });
}

export async function openUntitled(content: string): Promise<vscode.TextEditor> {
  return vscode.window.showTextDocument(await vscode.workspace.openTextDocument({ language: 'markdown', content }));
}

/** Changes a user setting until the test ends. */
export async function setSetting(key: string, value: unknown): Promise<void> {
  const update = (to: unknown) =>
    vscode.workspace.getConfiguration().update(key, to, vscode.ConfigurationTarget.Global);
  onCleanUp(() => update(undefined));
  await update(value);
}

export const ruleOf = ({ code }: vscode.Diagnostic): string => String(typeof code === 'object' ? code.value : code);

/** Planwarden's diagnostics on a file at this moment, optionally of one rule. */
export const diagnosticsOf = (uri: vscode.Uri, rule?: string): vscode.Diagnostic[] =>
  vscode.languages
    .getDiagnostics(uri)
    .filter((each) => each.source?.toLowerCase() === 'planwarden' && (!rule || ruleOf(each) === rule));

/** Waits for a rule's first diagnostic on a file. */
export const diagnostic = (uri: vscode.Uri, rule: string): Promise<vscode.Diagnostic> =>
  until(() => diagnosticsOf(uri, rule)[0], `${rule} on ${uri.path}`);

export const codeActions = (uri: vscode.Uri, range: vscode.Range, kind?: string): Thenable<vscode.CodeAction[]> =>
  vscode.commands.executeCommand('vscode.executeCodeActionProvider', uri, range, kind, 50);

/** Waits for a code action with this title, and applies it as the editor would. */
export async function applyCodeAction(
  uri: vscode.Uri,
  range: vscode.Range,
  title: RegExp,
  kind?: string,
): Promise<void> {
  const offered = async () => (await codeActions(uri, range, kind)).find((action) => title.test(action.title));
  const { edit, command } = await until(offered, `a code action ${title}`);
  if (edit) await vscode.workspace.applyEdit(edit);
  if (command) await vscode.commands.executeCommand(command.command, ...(command.arguments ?? []));
}
