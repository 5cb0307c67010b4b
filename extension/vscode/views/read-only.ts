import fs from 'node:fs/promises';
import * as vscode from 'vscode';

const READ_ONLY = 'This file is read-only, so it cannot be changed here.';
const DELETED = 'This file has been deleted. Save it or restore it to go on editing.';
const ANY_WRITE_BIT = 0o222;

/** Why a document must not be edited, if there is a reason. `applyEdit` itself reports success in each case. */
export async function whyLocked(document: vscode.TextDocument): Promise<string | undefined> {
  const { uri } = document;
  if (document.isClosed) return 'This file has been closed or renamed.';
  if (document.isUntitled) return undefined;
  if (vscode.workspace.fs.isWritableFileSystem(uri.scheme) !== true) return READ_ONLY;
  if (matches(document, 'readonlyInclude') && !matches(document, 'readonlyExclude')) {
    return 'The setting files.readonlyInclude makes this file read-only, so it cannot be changed here.';
  }
  try {
    return (await isWritable(uri)) ? undefined : READ_ONLY;
  } catch (error) {
    const { code } = error as { code?: string };
    if (code === 'ENOENT' || code === 'FileNotFound') return DELETED;
    return `This file cannot be written (${code ?? 'unknown cause'}), so it cannot be changed here.`;
  }
}

async function isWritable(uri: vscode.Uri): Promise<boolean> {
  if (uri.scheme !== 'file') {
    const { permissions = 0 } = await vscode.workspace.fs.stat(uri);
    return (permissions & vscode.FilePermission.Readonly) === 0;
  }
  // An administrator may write to any file, but its mode still says what its owner wants.
  if (((await fs.stat(uri.fsPath)).mode & ANY_WRITE_BIT) === 0) return false;
  await fs.access(uri.fsPath, fs.constants.W_OK);
  return true;
}

function matches(document: vscode.TextDocument, setting: 'readonlyInclude' | 'readonlyExclude'): boolean {
  const globs = vscode.workspace.getConfiguration('files', document.uri).get<Record<string, unknown>>(setting) ?? {};
  const folder = vscode.workspace.getWorkspaceFolder(document.uri);
  return Object.keys(globs)
    .filter((glob) => globs[glob] === true)
    .flatMap((glob) => (folder ? [glob, new vscode.RelativePattern(folder, glob)] : [glob]))
    .some((pattern) => vscode.languages.match({ pattern }, document) > 0);
}
