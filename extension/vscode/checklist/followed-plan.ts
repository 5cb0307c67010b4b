import * as vscode from 'vscode';
import { isInside } from '../../node/disk/paths';
import { activeDocument, isCheckable, onDidChangeActiveDocument, openDocument } from '../core/documents';
import type { Host } from '../core/host';

const LAST_PLAN_KEY = 'checklist.lastPlan';

/** Decides which document the checklist shows: the plan in front of the user, or else the one that last was. */
export class FollowedPlan implements vscode.Disposable {
  document: vscode.TextDocument | undefined;
  /** It outlives its document, which closes when a source file takes over a preview tab. */
  private last: vscode.Uri | undefined;
  private turn = 0;
  private readonly subscription: vscode.Disposable;

  constructor(
    private readonly host: Host,
    private readonly isVisible: () => boolean,
    private readonly onChange: () => void,
  ) {
    const stored = host.context.workspaceState.get<unknown>(LAST_PLAN_KEY);
    if (typeof stored === 'string' && stored.startsWith('file:')) this.last = vscode.Uri.parse(stored);
    const update = (): void => this.update();
    this.subscription = vscode.Disposable.from(
      onDidChangeActiveDocument(update),
      host.analyses.onDidChange(update),
      host.disk.onDidChange(({ addedOrRemoved }) => addedOrRemoved.length > 0 && update()),
      vscode.workspace.onDidRenameFiles(({ files }) => this.followRename(files)),
    );
  }

  update(): void {
    const active = activeDocument();
    if (active && this.isWorthShowing(active)) this.remember(active.uri);
    else if (!this.last) this.remember(this.besideActive()?.uri);
    if (this.isVisible()) void this.show(this.last);
  }

  /** Until another plan comes to the front. */
  async show(uri: vscode.Uri | undefined): Promise<void> {
    this.remember(uri);
    const turn = ++this.turn;
    const document = await this.find();
    if (turn !== this.turn || document === this.document) return;
    this.document = document;
    this.onChange();
  }

  dispose(): void {
    this.turn++;
    this.subscription.dispose();
  }

  /** A file past the limits counts, so that the user is told why it is not shown. */
  private isWorthShowing({ uri }: vscode.TextDocument): boolean {
    const checked = this.host.analyses.latest(uri);
    return Boolean(checked && (checked.result.kind !== 'none' || checked.result.tasks.total > 0 || checked.refusal));
  }

  private besideActive(): vscode.TextDocument | undefined {
    return vscode.window.visibleTextEditors.find(({ document }) => this.isWorthShowing(document))?.document;
  }

  private remember(uri: vscode.Uri | undefined): void {
    if (uri?.toString() === this.last?.toString()) return;
    this.last = uri;
    this.host.context.workspaceState.update(LAST_PLAN_KEY, uri?.toString()).then(undefined, this.host.logFailure);
  }

  private async find(): Promise<vscode.TextDocument | undefined> {
    const { last } = this;
    const tabs = vscode.window.tabGroups.all.flatMap((group) => group.tabs);
    if (!last || tabs.length === 0) return undefined;
    const open = openDocument(last);
    if (open && tabs.some((tab) => uriOf(tab)?.toString() === last.toString()))
      return isCheckable(open) ? open : undefined;
    if (last.scheme === 'untitled') return undefined;
    try {
      // The document of a deleted file can stay open with no tab.
      await vscode.workspace.fs.stat(last);
      const document = await vscode.workspace.openTextDocument(last);
      return isCheckable(document) ? document : undefined;
    } catch {
      return undefined;
    }
  }

  private followRename(files: vscode.FileRenameEvent['files']): void {
    const { last } = this;
    const moved = files.find(({ oldUri }) => oldUri.scheme === last?.scheme && isInside(oldUri.fsPath, last.fsPath));
    if (last && moved) this.remember(vscode.Uri.joinPath(moved.newUri, last.path.slice(moved.oldUri.path.length)));
    this.update();
  }
}

function uriOf({ input }: vscode.Tab): vscode.Uri | undefined {
  return input instanceof vscode.TabInputText || input instanceof vscode.TabInputCustom ? input.uri : undefined;
}
