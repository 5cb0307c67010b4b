import * as vscode from 'vscode';
import type { Span } from '../../../shared/plan/model';
import { rangeOfSpan } from '../core/documents';

/** Selects a span and scrolls to it, so that typing replaces it. */
export function select(editor: vscode.TextEditor, span: Span): void {
  const range = rangeOfSpan(editor.document, span);
  editor.selection = new vscode.Selection(range.start, range.end);
  editor.revealRange(range, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
}
