import path from 'node:path';
import * as vscode from 'vscode';
import type { DocumentQueue } from '../../sync/queue';
import { inert } from '../core/host';
import { whyLocked } from './read-only';

/**
 * Text in an open field is not in the document yet, and VS Code marks a tab, and asks before closing it, only for a
 * changed document. So the first key makes an edit that changes nothing. The prompt takes the focus, which commits.
 */
export class DirtyMark {
  private isTyping = false;
  /** The document's version just after the mark. */
  private markedVersion: number | undefined;

  constructor(
    private readonly document: vscode.TextDocument,
    private readonly queue: DocumentQueue,
    private readonly panel: vscode.WebviewPanel,
  ) {}

  typed(isEdited: boolean): void {
    this.isTyping = isEdited;
    this.queue.inTurn(() => (isEdited ? this.mark() : this.unmark()));
  }

  committed(): void {
    this.isTyping = false;
  }

  /** With auto save there is no prompt, so the user is told where the text is. */
  async closed(): Promise<void> {
    if (!this.isTyping) return;
    const { uri } = this.document;
    const name = inert(path.posix.basename(uri.path));
    const message = `What you were typing in ${name} is not in the file. The plan editor keeps it as recovered text.`;
    if (await vscode.window.showWarningMessage(message, 'Reopen')) {
      await vscode.commands.executeCommand('planwarden.openPlanEditor', uri);
    }
  }

  private async mark(): Promise<void> {
    const { document } = this;
    // Auto save would write the unchanged file again after each key.
    const savesItself = vscode.workspace.getConfiguration('files', document).get('autoSave') === 'afterDelay';
    if (document.isDirty || savesItself || (await whyLocked(document))) return;
    const { version } = document;
    const { range, text } = document.lineAt(document.positionAt(document.getText().search(/\S|$/)).line);
    const edit = new vscode.WorkspaceEdit();
    // The metadata keeps VS Code from dropping it as needless, and makes it check the version.
    edit.replace(document.uri, range, text, { label: 'Type in plan', needsConfirmation: false });
    if (await vscode.workspace.applyEdit(edit)) this.markedVersion = version + 1;
  }

  /** Takes the mark back if it is still the last thing that was done. Undo acts on the active editor. */
  private async unmark(): Promise<void> {
    const { document, markedVersion } = this;
    this.markedVersion = undefined;
    if (document.version === markedVersion && document.isDirty && this.panel.active) {
      await vscode.commands.executeCommand('undo');
    }
  }
}
