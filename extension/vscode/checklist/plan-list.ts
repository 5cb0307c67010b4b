import * as vscode from 'vscode';
import type { PlanListing } from '../../../shared/view/protocol/checklist';
import { counted } from '../../../shared/base/quote';
import type { Indexed } from '../../worker/checklist/plan-index';
import { isCheckable } from '../core/documents';
import type { Host } from '../core/host';
import type { WorkerClient } from '../core/worker-client';
import { foldersOnDisk, unsavedTexts } from '../core/workspace';
import { listedPlans } from './summaries';

const BATCH_MS = 400;
const QUIET_MS = 1000;
/** A look at the Explorer should not cost a new scan, but a panel that stays hidden should not hold a thread. */
const KEEP_WHILE_HIDDEN_MS = 5 * 60_000;

/** The plans in the workspace. Work is done only while the view is visible; changes wait for it. */
export class PlanList implements vscode.Disposable {
  listing: PlanListing = { state: 'searching', plans: [] };
  private readonly worker: WorkerClient;
  private readonly changed = new Set<string>();
  private readonly addedOrRemoved = new Set<string>();
  private readonly subscription: vscode.Disposable;
  private isVisible = false;
  private timer: NodeJS.Timeout | undefined;
  private running: Promise<Indexed> | undefined;

  constructor(
    private readonly host: Host,
    private readonly onChange: () => void,
  ) {
    this.worker = host.backgroundWorker();
    this.subscription = vscode.Disposable.from(
      host.disk.onDidChange(({ changed, addedOrRemoved }) => this.note(changed, addedOrRemoved)),
      host.analyses.onDidChange((uri) => uri.scheme === 'file' && this.note([uri.fsPath], [])),
      vscode.workspace.onDidChangeWorkspaceFolders(() => this.rescan()),
      vscode.workspace.onDidGrantWorkspaceTrust(() => this.rescan()),
    );
  }

  setVisible(isVisible: boolean): void {
    this.isVisible = isVisible;
    clearTimeout(this.timer);
    this.timer = isVisible ? undefined : setTimeout(() => this.stop(), KEEP_WHILE_HIDDEN_MS);
    if (isVisible) void this.update();
  }

  /** Starts from nothing, which also finds what the file watcher has missed. */
  rescan(): void {
    this.stop();
    this.publish({ state: 'searching', plans: this.listing.plans });
    this.setVisible(this.isVisible);
  }

  /** Nothing is searched until `rescan`. */
  cancel(): void {
    if (this.listing.state !== 'searching') return;
    this.stop();
    this.publish({ state: 'stopped', plans: [] });
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.stop();
    this.subscription.dispose();
  }

  private stop(): void {
    this.running = undefined;
    this.worker.dispose();
  }

  private note(changed: readonly string[], addedOrRemoved: readonly string[]): void {
    // The next worker reads everything anyway.
    if (!this.worker.isRunning) return;
    for (const file of changed) this.changed.add(file);
    for (const file of addedOrRemoved) this.addedOrRemoved.add(file);
    if (!this.isVisible || this.changed.size + this.addedOrRemoved.size === 0) return;
    this.timer ??= setTimeout(() => this.setVisible(true), BATCH_MS);
  }

  private async update(): Promise<void> {
    if (this.running || this.listing.state === 'stopped') return;
    if (foldersOnDisk().length === 0) {
      return this.publish({ state: 'no-folder', plans: [] });
    }
    const update = {
      changed: drain(this.changed),
      addedOrRemoved: drain(this.addedOrRemoved),
      unsaved: unsavedTexts(isCheckable),
    };
    const began = Date.now();
    const running = (this.running = this.worker.call('listPlans', update, ({ done, total }) => {
      // An update after one edit is over before anyone could read of it.
      if (done > 0 && Date.now() - began >= QUIET_MS)
        this.publish({ state: 'searching', plans: this.listing.plans, progress: { done, total } });
    }));
    const outcome = await running.catch((error: Error) => error);
    if (running !== this.running) return;
    this.running = undefined;
    if (outcome instanceof Error) {
      this.host.logFailure(outcome);
      return this.publish({
        plans: this.listing.plans,
        state: 'ready',
        fault: `The search failed. ${outcome.message}`,
      });
    }
    this.publish({ state: 'ready', plans: listedPlans(outcome.plans), fault: faultOf(outcome.failures) });
    this.note([], []);
  }

  private publish(listing: PlanListing): void {
    if (JSON.stringify(listing) === JSON.stringify(this.listing)) return;
    this.listing = listing;
    this.onChange();
  }
}

function drain(files: Set<string>): string[] {
  const list = [...files];
  files.clear();
  return list;
}

function faultOf(failures: Indexed['failures']): string | undefined {
  const [first] = failures;
  if (!first) return undefined;
  const others = failures.size > 1 ? ` and ${counted(failures.size - 1, 'other')}` : '';
  return `Could not read ${vscode.workspace.asRelativePath(first[0])} (${first[1]})${others}.`;
}
