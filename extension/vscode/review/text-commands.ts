import * as vscode from 'vscode';
import type { ThreadState } from '../../../shared/records/comments/file';
import type { ReviewRequest } from '../../../shared/view/types';
import { applyAtVersion, openDocument } from '../core/documents';
import { showNewMarkdown } from '../core/editors';
import type { Host } from '../core/host';
import { whyLocked } from '../views/read-only';
import { reviewStore } from './store';
import { TextThreads } from './text-threads';

const STATE_COMMANDS: Readonly<Record<string, ThreadState>> = {
  resolve: 'resolved',
  reopen: 'open',
  accept: 'open',
  dismiss: 'dismissed',
};

/** Comments in the text editor, through VS Code's Comments API. */
export function registerTextComments(host: Host): void {
  const threads = new TextThreads(host);
  const refresh = (uri: vscode.Uri): void => {
    const document = openDocument(uri);
    if (document) void threads.refresh(document);
  };
  host.own(
    threads,
    host.analyses.onDidChange(refresh),
    reviewStore.onDidChange(refresh),
    vscode.workspace.onDidCloseTextDocument((document) => threads.close(document)),
  );
  const ask = async ({ uri }: vscode.CommentThread, request: ReviewRequest): Promise<void> =>
    reviewStore.request(host, await vscode.workspace.openTextDocument(uri), request);

  const write = async ({ thread, text }: vscode.CommentReply): Promise<void> => {
    try {
      const id = threads.idOf(thread);
      if (id) return await ask(thread, { type: 'reply', id, text });
      const document = await vscode.workspace.openTextDocument(thread.uri);
      const { range: given = new vscode.Range(0, 0, 0, 0) } = thread;
      const range = document.getText(given).trim() ? given : document.lineAt(given.end.line).range;
      const span = { start: document.offsetAt(range.start), end: document.offsetAt(range.end) };
      await ask(thread, {
        type: 'add',
        text,
        on: document.getText(range).trim() ? { text: document.getText(), span } : undefined,
      });
      thread.dispose();
    } catch (error) {
      // VS Code has emptied the box by now.
      await showNewMarkdown(text, vscode.ViewColumn.Beside);
      throw new Error(`${(error as Error).message} Your text is in a new editor.`, { cause: error });
    }
  };
  host.command('planwarden.comments.add', write);
  host.command('planwarden.comments.reply', write);

  for (const [name, state] of Object.entries(STATE_COMMANDS)) {
    host.command(`planwarden.comments.${name}`, (thread: vscode.CommentThread) =>
      ask(thread, { type: 'setState', id: threads.idOf(thread) ?? '', state }),
    );
  }

  host.command('planwarden.comments.apply', async (thread: vscode.CommentThread) => {
    const document = await vscode.workspace.openTextDocument(thread.uri);
    const locked = await whyLocked(document);
    if (locked) throw new Error(locked);
    const { id = '', edit } =
      (await reviewStore.placed(host, document)).find((each) => each.id === threads.idOf(thread)) ?? {};
    if (!edit || !(await applyAtVersion(document, document.version, [edit], 'Apply suggestion')))
      throw new Error('The passage has changed, so the suggestion was not applied.');
    await ask(thread, { type: 'setState', id, state: 'resolved' });
  });
}
