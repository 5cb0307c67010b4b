import path from 'node:path';
import * as vscode from 'vscode';
import { CONFIG_FILE } from '../../../shared/core/default-config';
import { toDiagnostic } from '../core/diagnostics';
import { openDocument } from '../core/documents';
import type { Host } from '../core/host';
import { foldersOnDisk } from '../core/workspace';

const STARTER = `${JSON.stringify({ version: 1, exclude: [], kinds: {}, rules: {} }, undefined, 2)}\n`;

const isConfig = (file: string): boolean => path.basename(file) === CONFIG_FILE;
const configOf = (folder: vscode.WorkspaceFolder): vscode.Uri => vscode.Uri.joinPath(folder.uri, CONFIG_FILE);

/** Shows the faults of each workspace folder's configuration on that file, whether or not it is open. */
export function registerConfiguration(host: Host): void {
  const collection = vscode.languages.createDiagnosticCollection('planwarden-configuration');
  let lastRun = 0;
  const refresh = (): void => {
    const run = ++lastRun;
    Promise.all(foldersOnDisk().map((folder) => faultsOf(host, folder))).then((entries) => {
      if (run !== lastRun) return;
      collection.clear();
      collection.set(entries);
    }, host.logFailure);
  };
  const refreshFor = ({ uri }: vscode.TextDocument): void => void (isConfig(uri.fsPath) && refresh());

  host.own(
    collection,
    host.disk.onDidChange(({ changed, addedOrRemoved }) => [...changed, ...addedOrRemoved].some(isConfig) && refresh()),
    vscode.workspace.onDidChangeTextDocument(({ document }) => refreshFor(document)),
    vscode.workspace.onDidCloseTextDocument(refreshFor),
    vscode.workspace.onDidChangeWorkspaceFolders(refresh),
    vscode.workspace.onDidGrantWorkspaceTrust(refresh),
  );
  host.command('planwarden.openConfiguration', openConfiguration);
  refresh();
}

async function faultsOf(host: Host, folder: vscode.WorkspaceFolder): Promise<[vscode.Uri, vscode.Diagnostic[]]> {
  const uri = configOf(folder);
  const document = openDocument(uri);
  const text = document?.isDirty ? document.getText() : undefined;
  const findings = await host.worker.call('configFindings', { folder: folder.uri.fsPath, text });
  return [uri, findings.map((finding) => toDiagnostic(finding, () => uri))];
}

async function openConfiguration(): Promise<void> {
  const folders = vscode.workspace.workspaceFolders ?? [];
  if (folders.length === 0) throw new Error(`Open a folder first: ${CONFIG_FILE} belongs to a project.`);
  const folder = folders.length === 1 ? folders[0] : await vscode.window.showWorkspaceFolderPick();
  if (!folder) return;
  const edit = new vscode.WorkspaceEdit();
  edit.createFile(configOf(folder), { ignoreIfExists: true, contents: new TextEncoder().encode(STARTER) });
  await vscode.workspace.applyEdit(edit);
  await vscode.window.showTextDocument(configOf(folder));
}
