import path from 'node:path';
import * as vscode from 'vscode';

/** The workspace folders that the worker can read. */
export function foldersOnDisk(): vscode.WorkspaceFolder[] {
  return (vscode.workspace.workspaceFolders ?? []).filter(({ uri }) => uri.scheme === 'file');
}

/** The text of each file with unsaved changes, by absolute path. */
export function unsavedTexts(isWanted: (document: vscode.TextDocument) => boolean = () => true): Map<string, string> {
  const dirty = vscode.workspace.textDocuments.filter(({ isDirty, uri }) => isDirty && uri.scheme === 'file');
  return new Map(dirty.filter(isWanted).map((document) => [document.uri.fsPath, document.getText()]));
}

/** Turns the paths in a result about a document into URIs. The document itself may be untitled. */
export function locator(own: vscode.Uri, root: string | undefined, ownPath: string): (file: string) => vscode.Uri {
  return (file) => (file === ownPath || root === undefined ? own : vscode.Uri.file(path.resolve(root, file)));
}
