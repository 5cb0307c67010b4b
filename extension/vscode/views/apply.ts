import path from 'node:path';
import * as vscode from 'vscode';
import type { Change } from '../../../shared/view/types';
import { openDocument, rangeOfSpan } from '../core/documents';
import { inert } from '../core/host';

/** One workspace edit, and so one undo step, however many files it touches. */
export async function applyChange(
  document: vscode.TextDocument,
  { edits, others = [] }: Change,
  label: string,
): Promise<boolean> {
  const targets = [{ target: document, edits }];
  for (const other of others) {
    const target = openDocument(vscode.Uri.file(other.path));
    if (target?.getText() !== other.text) return false;
    targets.push({ target, edits: other.edits });
  }
  const workspaceEdit = new vscode.WorkspaceEdit();
  // Without metadata, VS Code may skip its version check and land a racing edit on the wrong line.
  const metadata = { label, needsConfirmation: false };
  for (const { target, edits: own } of targets) {
    for (const edit of own) workspaceEdit.replace(target.uri, rangeOfSpan(target, edit), edit.text, metadata);
  }
  const applied = await vscode.workspace.applyEdit(workspaceEdit);
  if (applied && edits.length > 0 && !document.isDirty && !document.isUntitled) warnOfHiddenLock(document);
  return applied;
}

/** An editor that was made read-only for the session takes the edit, stays clean and never saves it. */
function warnOfHiddenLock({ uri }: vscode.TextDocument): void {
  const name = inert(path.posix.basename(uri.path));
  void vscode.window.showWarningMessage(
    `${name} seems to be read-only, so the change will not be saved. Make it writable, or undo.`,
  );
}
