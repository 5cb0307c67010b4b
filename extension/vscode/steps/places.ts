import * as vscode from 'vscode';
import type { DocumentRef } from '../../worker/messages';
import { isCheckable, refOf } from '../core/documents';

/** A quick look that spares the worker most Markdown files. It has the last word. */
export function mayBeStepPlan(document: vscode.TextDocument): boolean {
  return isCheckable(document) && /<(?:mission|block)\b|^planwarden: *["']?step/im.test(document.getText());
}

export function mayHaveCriteria(document: vscode.TextDocument): boolean {
  const signs = /\b(?:Run|Expected|Verif\w+|Acceptance)\b|<verify>|\[.\] run /;
  return mayBeStepPlan(document) || (isCheckable(document) && signs.test(document.getText()));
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
