import * as vscode from 'vscode';
import type { Message } from '../../../shared/records/comments/file';
import type { PlacedThread } from '../../../shared/records/comments/place';
import { rangeOfSpan } from '../core/documents';
import { type Host, inert } from '../core/host';
import { reviewStore } from './store';

interface Shown {
  readonly thread: vscode.CommentThread;
  /** What it was last drawn from. Drawing it again would disturb a reply that is being typed. */
  drawn?: string;
  wasSettled?: boolean;
}

const STATE_WORDS = { open: '', resolved: 'Resolved', proposed: 'Proposed by the advisor', dismissed: 'Dismissed' };
const PASSAGE_WORDS = { unchanged: '', changed: 'The passage has changed', gone: 'The passage is gone' };

/** Mirrors the comments of open plans in the text editor and the Comments panel. */
export class TextThreads implements vscode.Disposable {
  private readonly controller = vscode.comments.createCommentController('planwarden', 'Planwarden');
  private readonly shown = new Map<vscode.TextDocument, Map<string, Shown>>();
  private readonly ids = new WeakMap<vscode.CommentThread, string>();
  private readonly faults = new WeakMap<vscode.TextDocument, string>();
  private readonly plans = new WeakSet<vscode.TextDocument>();
  private drawing: Promise<void> = Promise.resolve();

  constructor(private readonly host: Host) {
    this.controller.options = { prompt: 'Reply…', placeHolder: 'A comment for the plan’s author' };
  }

  /** Undefined for a thread that is still being written. */
  idOf(thread: vscode.CommentThread): string | undefined {
    return this.ids.get(thread);
  }

  refresh(document: vscode.TextDocument): Promise<void> {
    const kind = this.host.analyses.latest(document.uri)?.result.kind ?? 'none';
    if (kind !== 'none' && document.uri.scheme === 'file' && !this.plans.has(document)) {
      this.plans.add(document);
      // VS Code asks again only when it is given another provider.
      this.controller.commentingRangeProvider = {
        provideCommentingRanges: (each) =>
          this.plans.has(each) ? [new vscode.Range(0, 0, each.lineCount - 1, 0)] : [],
      };
    }
    return (this.drawing = this.drawing.then(() => this.draw(document)).catch(this.host.logFailure));
  }

  close(document: vscode.TextDocument): void {
    for (const { thread } of this.shown.get(document)?.values() ?? []) thread.dispose();
    this.shown.delete(document);
  }

  dispose(): void {
    this.controller.dispose();
  }

  private async draw(document: vscode.TextDocument): Promise<void> {
    const { fault = '' } = await reviewStore.source(document);
    if (fault && fault !== this.faults.get(document)) void vscode.window.showWarningMessage(inert(fault));
    this.faults.set(document, fault);
    if (fault) return;
    const threads = await reviewStore.placed(this.host, document);
    if (document.isClosed) return;
    const before = this.shown.get(document) ?? new Map<string, Shown>();
    const now = new Map<string, Shown>();
    for (const placed of threads) {
      const range = rangeOfSpan(document, placed.span ?? { start: 0, end: 0 });
      const shown = before.get(placed.id) ?? { thread: this.controller.createCommentThread(document.uri, range, []) };
      this.ids.set(shown.thread, placed.id);
      now.set(placed.id, shown);
      shown.thread.range = range;
      paint(shown, placed);
    }
    for (const [id, { thread }] of before) if (!now.has(id)) thread.dispose();
    this.shown.set(document, now);
  }
}

function paint(shown: Shown, placed: PlacedThread): void {
  const { state, passage, doubtful, quote, words, now, replacement, edit, replies } = placed;
  const drawn = JSON.stringify({ ...placed, span: undefined, line: undefined, edit: edit !== undefined });
  if (drawn === shown.drawn) return;
  const { thread } = shown;
  const isSettled = state === 'resolved' || state === 'dismissed';
  const notes = [
    STATE_WORDS[state],
    PASSAGE_WORDS[passage],
    doubtful && 'This place is a guess',
    !quote && 'On the whole plan',
  ];
  thread.label = notes.filter(Boolean).join(' · ') || 'Comment';
  thread.contextValue = edit && !isSettled ? `${state} applies` : state;
  thread.state = isSettled ? vscode.CommentThreadState.Resolved : vscode.CommentThreadState.Unresolved;
  if (isSettled !== shown.wasSettled)
    thread.collapsibleState = vscode.CommentThreadCollapsibleState[isSettled ? 'Collapsed' : 'Expanded'];
  thread.comments = [
    ...(placed.text ? [commentOf(placed)] : []),
    ...(replacement === undefined
      ? []
      : [{ ...commentOf(placed), label: 'suggests', body: beforeAndAfter(words ?? quote, replacement) }]),
    ...(passage === 'unchanged'
      ? []
      : [
          {
            author: { name: 'Planwarden' },
            label: 'since the comment',
            mode: vscode.CommentMode.Preview,
            body: beforeAndAfter(quote, now ?? ''),
          },
        ]),
    ...replies.map(commentOf),
  ];
  Object.assign(shown, { drawn, wasSettled: isSettled });
}

/** VS Code shows a body that is a string as plain text. */
function commentOf({ author, role, time, text }: Message): vscode.Comment {
  const timestamp = Number.isNaN(Date.parse(time)) ? undefined : new Date(time);
  return {
    author: { name: author },
    label: role === 'person' ? undefined : role,
    timestamp,
    body: text,
    mode: vscode.CommentMode.Preview,
  };
}

/** Every line starts with its sign, so none can close the block. */
function beforeAndAfter(before: string, after: string): vscode.MarkdownString {
  const signed = (sign: string, text: string): string[] =>
    text ? text.split(/\r\n?|[\n\u2028\u2029]/).map((line) => `${sign} ${line}`) : [];
  return new vscode.MarkdownString(['```diff', ...signed('-', before), ...signed('+', after), '```'].join('\n'));
}
