import path from 'node:path';
import * as vscode from 'vscode';
import type { Range } from '../../../shared/core/types';
import type { Edit, Span } from '../../../shared/document/model';
import type { DocumentRef } from '../../worker/messages';

export const MARKDOWN: vscode.DocumentSelector = { language: 'markdown' };

/** Leaves out copies that nobody can mend, such as the old side of a diff. */
export function isCheckable({ languageId, uri }: vscode.TextDocument): boolean {
  if (languageId !== 'markdown') return false;
  if (uri.scheme === 'file' || uri.scheme === 'untitled') return true;
  return vscode.workspace.workspaceFolders?.some((folder) => folder.uri.scheme === uri.scheme) ?? false;
}

/** By URI: the project that an agent said its plan is about. */
export const rootsOfPlans = new Map<string, string>();

export function refOf(document: vscode.TextDocument): DocumentRef {
  const { uri, version } = document;
  const file = uri.scheme === 'file' ? uri.fsPath : undefined;
  const root = rootsOfPlans.get(uri.toString());
  return { uri: uri.toString(), version, text: document.getText(), file, root, name: path.posix.basename(uri.path) };
}

export function openDocument(uri: vscode.Uri | string): vscode.TextDocument | undefined {
  return vscode.workspace.textDocuments.find((document) => document.uri.toString() === uri.toString());
}

/** The document in front of the user, in the text editor or the plan editor. */
export function activeDocument(): vscode.TextDocument | undefined {
  const input = vscode.window.tabGroups.activeTabGroup.activeTab?.input;
  if (input instanceof vscode.TabInputCustom || input instanceof vscode.TabInputText) return openDocument(input.uri);
  return input instanceof vscode.TabInputTextDiff ? openDocument(input.modified) : undefined;
}

export function onDidChangeActiveDocument(listener: () => void): vscode.Disposable {
  return vscode.Disposable.from(
    vscode.window.tabGroups.onDidChangeTabs(listener),
    vscode.window.tabGroups.onDidChangeTabGroups(listener),
    // A tab can be active before its document has loaded.
    vscode.workspace.onDidOpenTextDocument(listener),
  );
}

/** The Markdown document that a command was called on, or else the active one. */
export async function targetDocument(uri: unknown): Promise<vscode.TextDocument> {
  const given = typeof uri === 'string' ? vscode.Uri.parse(uri) : uri;
  const document = given instanceof vscode.Uri ? await vscode.workspace.openTextDocument(given) : activeDocument();
  if (document?.languageId !== 'markdown') throw new Error('Open a Markdown plan first.');
  return document;
}

export function rangeOfSpan(document: vscode.TextDocument, { start, end }: Span): vscode.Range {
  return new vscode.Range(document.positionAt(start), document.positionAt(end));
}

export function toRange({ line, column, endLine, endColumn }: Range): vscode.Range {
  return new vscode.Range(line - 1, column - 1, endLine - 1, endColumn - 1);
}

/**
 * Applies edits as one undo step, unless the document is no longer at the version they were made for.
 * Without the metadata, VS Code may skip its own version check and land a racing edit on the wrong line.
 */
export async function applyAtVersion(
  document: vscode.TextDocument,
  version: number,
  edits: readonly Edit[],
  label: string,
): Promise<boolean> {
  if (document.version !== version) return false;
  const edit = new vscode.WorkspaceEdit();
  for (const change of edits)
    edit.replace(document.uri, rangeOfSpan(document, change), change.text, { label, needsConfirmation: false });
  return vscode.workspace.applyEdit(edit);
}
