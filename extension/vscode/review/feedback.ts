import * as vscode from 'vscode';
import { counted } from '../../../shared/base/quote';
import { feedbackMessage } from '../../../shared/workflows/review/feedback';
import { targetDocument } from '../core/documents';
import type { Host } from '../core/host';
import { fileOf } from '../views/outside-changes';
import { reviewStore } from './store';

/** Resolves to true if an agent was waiting for feedback on this plan, and now has it. */
export type FeedbackTaker = (plan: vscode.TextDocument, message: string) => boolean | Promise<boolean>;

/** Each is asked in turn. What none takes goes to the clipboard. */
export const feedbackTakers = new Set<FeedbackTaker>();

export function registerFeedback(host: Host): void {
  host.command('planwarden.sendFeedback', async (uri?: unknown) => {
    const document = await targetDocument(uri);
    // The agent reads the file, and the message's line numbers must be true of it.
    if (document.isDirty && !document.isUntitled) await fileOf(host, document).saveVerbatim();
    const text = document.getText();
    const threads = await reviewStore.placed(host, document);
    const { result } = await host.analyses.current(document);
    const message = feedbackMessage(vscode.workspace.asRelativePath(document.uri, false), threads, result.findings);
    if (!message)
      return void vscode.window.showInformationMessage('There is nothing to send: no open comment, error or warning.');

    const open = counted(threads.filter(({ state }) => state === 'open').length, 'comment');
    const unsaved = document.isDirty ? ' The plan has unsaved edits, which the agent cannot see.' : '';
    const isTaken = await offer(document, message);
    if (!isTaken) await vscode.env.clipboard.writeText(message);
    void vscode.window.showInformationMessage(
      (isTaken
        ? `The agent has your feedback, with ${open}.`
        : `Your feedback, with ${open}, is on the clipboard. Paste it to your agent.`) + unsaved,
    );
    if (document.uri.scheme === 'file' && document.getText() === text)
      await reviewStore.request(host, document, { type: 'markReviewed' });
  });
}

async function offer(document: vscode.TextDocument, message: string): Promise<boolean> {
  for (const take of feedbackTakers) if (await take(document, message)) return true;
  return false;
}
