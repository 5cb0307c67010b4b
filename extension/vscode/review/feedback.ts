import * as vscode from 'vscode';
import { counted } from '../../../shared/base/quote';
import { feedbackMessage } from '../../../shared/workflows/review/feedback';
import { targetDocument } from '../core/documents';
import type { Host } from '../core/host';
import { fileOf } from '../views/outside-changes';
import { isEditedSincePresented, waitingAgent } from './hand-over';
import { reviewStore } from './store';

export function registerFeedback(host: Host): void {
  host.command('planwarden.sendFeedback', async (uri?: unknown) => {
    const document = await targetDocument(uri);
    const waiting = waitingAgent(document);
    // The agent reads the file, and the message's line numbers must be true of it.
    if (document.isDirty && !document.isUntitled) await fileOf(host, document).saveVerbatim();
    const text = document.getText();
    const threads = await reviewStore.placed(host, document);
    const { result } = await host.analyses.current(document);
    const name = waiting?.file ?? vscode.workspace.asRelativePath(document.uri, false);
    const message = feedbackMessage(name, threads, result.findings);
    // The hook adds the edits, which are feedback too.
    if (!message && !(waiting && isEditedSincePresented(document)))
      return void vscode.window.showInformationMessage('There is nothing to send: no open comment, error or warning.');

    const open = counted(threads.filter(({ state }) => state === 'open').length, 'comment');
    const unsaved = document.isDirty ? ' The plan has unsaved edits, which the agent cannot see.' : '';
    const isTaken = await waiting?.answer({ type: 'feedback', message });
    if (!isTaken) await vscode.env.clipboard.writeText(message ?? `I have edited the plan ${name}. Read it again.`);
    void vscode.window.showInformationMessage(
      (isTaken
        ? `${waiting?.agent} has your feedback, with ${open}.`
        : `Your feedback, with ${open}, is on the clipboard. Paste it to your agent.`) + unsaved,
    );
    if (document.uri.scheme === 'file' && document.getText() === text)
      await reviewStore.request(host, document, { type: 'markReviewed' });
  });
}
