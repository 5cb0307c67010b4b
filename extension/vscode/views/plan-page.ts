import { isDeepStrictEqual } from 'node:util';
import * as vscode from 'vscode';
import type { HostMessage } from '../../../shared/view/protocol/messages';
import { validateViewMessage } from '../../../shared/view/protocol/validate';
import type { Backups } from '../../sync/backups';
import { PageLink } from '../../sync/link';
import type { Host } from '../core/host';
import { FactFeed } from '../facts/feed';
import { reviewStore } from '../review/store';
import { progressStore } from '../steps/progress/store';
import { commonCommands, type PageCommands, type Shown } from './commands';
import { DirtyMark } from './dirty-mark';
import { queueFor } from './queues';
import { loadPage } from './shell';
import { TRAITS } from '../../../shared/core/kinds';
import type { ChecklistData } from '../../../shared/view/protocol/checklist';
import type { ArgumentOf, CommandMessage, CommandName } from '../../../shared/view/protocol/commands';

/** Spares the worker a reading for each key of a fast typist in the text editor. */
const TYPING_PAUSE_MS = 120;

export interface PageOptions {
  /** The page loads `dist/<bundle>.js` and `dist/<bundle>.css`. */
  readonly bundle: string;
  readonly title: string;
  /** For a page in which text is typed. */
  readonly backups?: Backups;
  /** Whether a tick saves a document that was clean. */
  readonly savesTicks?: (document: vscode.TextDocument) => boolean;
  readonly commands?: PageCommands;
  readonly showsFacts?: boolean;
}

/** Joins a webview to the queue of the document that it shows, for as long as the webview lives. */
export class PlanPage {
  private readonly link: PageLink;
  private readonly commands: PageCommands;
  private readonly facts: FactFeed | undefined;
  private readonly subscriptions: vscode.Disposable[];
  /** The document to show, and the one that the page last said hello to. They differ during a switch. */
  private wanted: vscode.TextDocument | undefined;
  private document: vscode.TextDocument | undefined;
  private dirtyMark: DirtyMark | undefined;
  private checklist: HostMessage | undefined;
  private timer: NodeJS.Timeout | undefined;
  private isDisposed = false;

  constructor(
    private readonly host: Host,
    private readonly view: vscode.WebviewPanel | vscode.WebviewView,
    private readonly options: PageOptions,
  ) {
    const isPanel = 'onDidChangeViewState' in view;
    const sourceColumn = isPanel ? vscode.ViewColumn.Beside : vscode.ViewColumn.Active;
    const shown = (): Shown | undefined =>
      this.isVisible ? { document: this.document, plan: this.link.queue?.plan } : undefined;
    this.facts = options.showsFacts ? new FactFeed(host, shown, (message) => this.post(message)) : undefined;
    this.commands = {
      ...commonCommands(sourceColumn),
      openDefinition: (place) => this.facts?.open(place),
      ...options.commands,
    };
    this.link = new PageLink({
      post: (message) => this.post(message),
      isVisible: () => this.isVisible,
      savesTicks: () => (this.document && options.savesTicks?.(this.document)) ?? false,
    });
    this.subscriptions = [
      view.webview.onDidReceiveMessage((message: unknown) => this.receive(message)),
      isPanel ? view.onDidChangeViewState(() => this.repaint()) : view.onDidChangeVisibility(() => this.repaint()),
      view.onDidDispose(() => this.dispose()),
      ...this.watchDocument(),
    ];
    loadPage(view.webview, host.context.extensionUri, options.bundle, options.title);
  }

  show(document: vscode.TextDocument | undefined): void {
    if (document === this.wanted) return;
    this.wanted = document;
    const keeper = document && this.options.backups?.keeperFor(document.uri.toString());
    this.link.follow(document && { queue: queueFor(this.host, document), keeper });
  }

  /** Sends data that only this kind of page needs. The latest is sent again whenever the page loads. */
  setChecklist(data: ChecklistData): void {
    this.checklist = { type: 'checklist', data };
    this.post(this.checklist);
  }

  private get isVisible(): boolean {
    return !this.isDisposed && this.view.visible;
  }

  private watchDocument(): vscode.Disposable[] {
    const repaintIfShown = (uri: vscode.Uri | undefined): void => {
      if (!uri || uri.toString() === this.document?.uri.toString()) this.repaint();
    };
    return [
      vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
        if (document !== this.document || contentChanges.length === 0) return;
        clearTimeout(this.timer);
        this.timer = setTimeout(() => this.isVisible && this.link.queue?.textChanged(), TYPING_PAUSE_MS);
      }),
      this.host.analyses.onDidChange((uri) => this.showsAlready(uri) || repaintIfShown(uri)),
      progressStore.onDidChange(repaintIfShown),
      reviewStore.onDidChange(repaintIfShown),
      this.host.disk.onDidChange(({ changed, addedOrRemoved }) => {
        const file = this.document?.uri.fsPath ?? '';
        if (changed.includes(file) || addedOrRemoved.some((gone) => file.startsWith(gone))) this.repaint();
      }),
      vscode.workspace.onDidChangeConfiguration((event) => event.affectsConfiguration('files') && this.repaint()),
    ];
  }

  /** The diagnostics for an edit come a moment after its snapshot, and seldom say anything new. */
  private showsAlready(uri: vscode.Uri): boolean {
    const checked = this.host.analyses.latest(uri);
    const plan = this.link.queue?.isCurrent ? this.link.queue.plan : undefined;
    // A step plan's picture also depends on its other files.
    if (!checked || checked.version !== plan?.version || TRAITS[checked.result.kind].isTagged) return false;
    const findings = plan.view.findings.map(({ row: _row, relatedRows: _relatedRows, ...finding }) => finding);
    return (
      checked.result.kind === plan.view.detection.kind &&
      isDeepStrictEqual(checked.result.findings, findings) &&
      isDeepStrictEqual(checked.result.skipped, plan.view.skipped)
    );
  }

  /** A snapshot like any other, never a bootstrap. A hidden page catches up when it is shown again. */
  private repaint(): void {
    if (this.isVisible) this.link.queue?.surroundingsChanged();
  }

  private receive(input: unknown): void {
    const checked = validateViewMessage(input);
    if ('error' in checked)
      return this.host.log.error(`${this.options.title}: a message was ignored, since ${checked.error}.`);
    const { message } = checked;
    if (message.type === 'command') return void this.run(message);
    if (message.type === 'typing') return this.dirtyMark?.typed(message.isEdited);
    if (message.type === 'intent' && message.operation.op !== 'save' && message.operation.op !== 'review')
      this.dirtyMark?.committed();
    if (message.type === 'hello') {
      const { host, view, wanted } = this;
      this.document = wanted;
      this.dirtyMark = wanted && 'active' in view ? new DirtyMark(wanted, queueFor(host, wanted), view) : undefined;
      this.facts?.reset();
      if (this.checklist) this.post(this.checklist);
    }
    this.link.receive(message);
  }

  private async run<Name extends CommandName>({ name, argument }: CommandMessage<Name>): Promise<void> {
    const { document } = this;
    const { queue } = this.link;
    try {
      const command = this.commands[name];
      if (!command) throw new Error(`There is no command called ${name}.`);
      queue?.textChanged();
      await queue?.idle();
      await command(argument as ArgumentOf<Name>, { document, plan: queue?.plan });
    } catch (error) {
      this.host.showFailure(error);
    }
  }

  private post(message: HostMessage): void {
    if (this.isDisposed) return;
    void this.view.webview.postMessage(message);
    if (message.type === 'snapshot') this.facts?.refresh();
  }

  private dispose(): void {
    this.isDisposed = true;
    clearTimeout(this.timer);
    this.facts?.dispose();
    this.link.close();
    this.dirtyMark?.closed().catch(this.host.logFailure);
    for (const subscription of this.subscriptions) subscription.dispose();
  }
}
