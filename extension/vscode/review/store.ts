import os from 'node:os';
import path from 'node:path';
import * as vscode from 'vscode';
import {
  type Author,
  COMMENTS_SUFFIX,
  commentsPathOf,
  NO_REVIEW,
  type Review,
} from '../../../shared/records/comments/file';
import type { PlacedThread } from '../../../shared/records/comments/place';
import type { ReviewChange } from '../../../shared/records/comments/threads';
import type { ReviewRequest } from '../../../shared/view/types';
import { git } from '../../node/git/git';
import { changeReview, readReview, reclaimComments } from '../../node/review/comments-file';
import type { ReviewSource } from '../../worker/services/review';
import { refOf } from '../core/documents';
import type { Host } from '../core/host';
import { onDidMoveRecords } from '../core/renames';

const NOT_ON_DISK = 'Comments are kept in a file beside the plan. Save the plan on disk first.';
const PATTERN = `*${COMMENTS_SUFFIX}`;

/** The comments on open plans. The file is the only truth, so each reading goes to it. */
class ReviewStore {
  private readonly changes = new vscode.EventEmitter<vscode.Uri>();
  private readonly opened = new WeakMap<vscode.TextDocument, Promise<void>>();
  private readonly commits = new WeakMap<vscode.TextDocument, ReviewSource['base']>();
  /** For the workspace, and for each folder outside it that holds an open plan. */
  private readonly watchers = new Map<string, vscode.Disposable>();
  private readonly waiting = new Map<string, ReviewSource['waiting']>();
  private inWorkspace: Thenable<Set<string>> | undefined;

  /** Names a plan whose comments have changed, or what it is compared with. */
  readonly onDidChange = this.changes.event;

  /** Rejects with a sentence for the user if the file is damaged or newer. */
  async read(document: vscode.TextDocument): Promise<Review> {
    if (document.uri.scheme !== 'file') return NO_REVIEW;
    if (!this.opened.has(document)) this.opened.set(document, this.open(document));
    await this.opened.get(document);
    return readReview(document.uri.fsPath);
  }

  /** The comments as they stand in the document at the moment when the promise resolves. */
  async placed(host: Host, document: vscode.TextDocument): Promise<PlacedThread[]> {
    const { comments: threads } = await this.read(document);
    while (threads.length > 0) {
      const ref = refOf(document);
      const placed = await host.worker.call('placeThreads', { document: ref, threads });
      if (ref.version === document.version) return placed;
    }
    return [];
  }

  /** What the plan editor shows. */
  async source(document: vscode.TextDocument): Promise<ReviewSource> {
    const commit = this.commits.get(document);
    const waiting = this.waiting.get(document.uri.toString());
    try {
      const { comments, reviewed } = await this.read(document);
      return {
        threads: comments,
        waiting,
        base: commit ?? (reviewed && { since: 'my review', text: reviewed.lines.join('\n') }),
      };
    } catch (error) {
      return { threads: [], waiting, base: commit, fault: (error as Error).message };
    }
  }

  setWaiting(uri: vscode.Uri, waiting: ReviewSource['waiting']): void {
    this.waiting.set(uri.toString(), waiting);
    this.changes.fire(uri);
  }

  /** Without a commit, the plan is again compared with the last review. */
  compare(document: vscode.TextDocument, commit: ReviewSource['base']): void {
    this.commits.set(document, commit);
    this.changes.fire(document.uri);
  }

  /** Carries out what the person at this window asks for. */
  async request(host: Host, document: vscode.TextDocument, request: ReviewRequest): Promise<void> {
    const on = request.type === 'add' ? request.on : undefined;
    const text = on?.text ?? document.getText();
    const placement = on && (await host.worker.call('placeComment', on));
    if (request.type === 'markReviewed') this.commits.delete(document);
    await this.change(document, await personAt(document.uri), [{ ...request, ...placement }], text);
  }

  /** `text` is the plan as the writer saw it. */
  async change(
    document: vscode.TextDocument,
    by: Author,
    changes: readonly ReviewChange[],
    text: string,
  ): Promise<void> {
    if (document.uri.scheme !== 'file') throw new Error(NOT_ON_DISK);
    await this.read(document);
    await changeReview({ file: document.uri.fsPath, text }, by, changes);
    this.changes.fire(document.uri);
  }

  /** Starts listening for changes made by others. */
  watch(): vscode.Disposable {
    this.watchers.set('', this.watcher(`**/${PATTERN}`));
    return vscode.Disposable.from(
      onDidMoveRecords((plan) => this.changes.fire(plan)),
      { dispose: () => this.watchers.forEach((watcher) => watcher.dispose()) },
    );
  }

  private async open(document: vscode.TextDocument): Promise<void> {
    const { uri } = document;
    const folder = path.dirname(uri.fsPath);
    if (!vscode.workspace.getWorkspaceFolder(uri) && !this.watchers.has(folder))
      this.watchers.set(folder, this.watcher(new vscode.RelativePattern(vscode.Uri.file(folder), PATTERN)));
    const search = async (): Promise<string[]> => {
      this.inWorkspace ??= vscode.workspace
        .findFiles(`**/${PATTERN}`, '**/node_modules/**')
        .then((found) => new Set(found.map(({ fsPath }) => fsPath)));
      return [...(await this.inWorkspace)];
    };
    // Searching a large workspace must not hold up the plan, so only its own folder is waited for.
    const plan = { file: uri.fsPath, text: document.getText() };
    await reclaimComments(plan, () => []).catch(() => false);
    reclaimComments(plan, search).then(
      (found) => found && this.changes.fire(uri),
      () => undefined,
    );
  }

  private watcher(pattern: vscode.GlobPattern): vscode.Disposable {
    const watcher = vscode.workspace.createFileSystemWatcher(pattern);
    const tell = ({ fsPath }: vscode.Uri): void => {
      void this.inWorkspace?.then((files) => files.add(fsPath));
      for (const { uri } of vscode.workspace.textDocuments)
        if (uri.scheme === 'file' && commentsPathOf(uri.fsPath) === fsPath) this.changes.fire(uri);
    };
    for (const event of [watcher.onDidCreate, watcher.onDidChange, watcher.onDidDelete]) event(tell);
    return watcher;
  }
}

async function personAt({ fsPath }: vscode.Uri): Promise<Author> {
  const name = vscode.workspace.isTrusted
    ? await git(path.dirname(fsPath), ['config', 'user.name']).catch(() => '')
    : '';
  return { author: name.trim() || os.userInfo().username, role: 'person' };
}

export const reviewStore = new ReviewStore();
