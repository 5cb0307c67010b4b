import * as vscode from 'vscode';
import type { Span } from '../../../shared/document/model';
import { rangeOfSpan } from './documents';
import type { Host } from './host';

export const showProblems = (): Thenable<unknown> =>
  vscode.commands.executeCommand('workbench.panel.markers.view.focus');

/** Selects a span and scrolls to it, so that typing replaces it. */
export function select(editor: vscode.TextEditor, span: Span): void {
  const range = rangeOfSpan(editor.document, span);
  editor.selection = new vscode.Selection(range.start, range.end);
  editor.revealRange(range, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
}

/** An empty selection. Both numbers start at 1. */
export function cursorAt(line: number, column = 1): vscode.Range {
  const place = new vscode.Position(Math.max(0, line - 1), Math.max(0, column - 1));
  return new vscode.Range(place, place);
}

/** Shows text that we wrote in a new untitled editor; the user decides whether and where to save it. */
export async function showNewMarkdown(content: string, viewColumn?: vscode.ViewColumn): Promise<vscode.TextEditor> {
  const document = await vscode.workspace.openTextDocument({ language: 'markdown', content });
  return vscode.window.showTextDocument(document, { viewColumn, preview: false });
}

/** Opens untitled, with the first placeholder selected. */
export async function showDraft(host: Host, text: string): Promise<void> {
  const editor = await showNewMarkdown(text);
  const placeholder = await host.worker.call('firstPlaceholder', [
    { start: 0, end: 0, text: editor.document.getText() },
  ]);
  if (placeholder) select(editor, placeholder);
}
