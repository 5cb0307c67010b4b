import path from 'node:path';
import * as vscode from 'vscode';
import type { DocumentRef } from '../../worker/messages';
import { isCheckable, refOf } from '../core/documents';

/** A quick look that spares the worker most Markdown files. It has the last word. */
export function mayBeStepPlan(document: vscode.TextDocument): boolean {
  return isCheckable(document) && /<(?:mission|block)\b|^planwarden: *["']?step/im.test(document.getText());
}

export function at(
  document: vscode.TextDocument,
  position: vscode.Position,
): { document: DocumentRef; offset: number } {
  return { document: refOf(document), offset: document.offsetAt(position) };
}

/** Undefined unless the document is in the active text editor. */
export function cursorIn(document: vscode.TextDocument): number | undefined {
  const editor = vscode.window.activeTextEditor;
  return editor?.document === document ? document.offsetAt(editor.selection.active) : undefined;
}

/** Turns the paths in a result about a document into URIs. The document itself may be untitled. */
export function locator(
  document: vscode.TextDocument,
  root: string | undefined,
  ownPath: string,
): (file: string) => vscode.Uri {
  return (file) => (file === ownPath || root === undefined ? document.uri : vscode.Uri.file(path.resolve(root, file)));
}
