import * as vscode from 'vscode';
import { CONFIG_FILE } from '../../../shared/core/default-config';
import type { Environment, Progress } from '../../worker/messages';
import { Analyses } from './analyses';
import { type DiskChange, DiskChanges } from './disk-changes';
import { type ArgumentsOf, type ResultOf, type ServiceName, WorkerClient, WorkerStopped } from './worker-client';
import { foldersOnDisk } from './workspace';

const LIVE = { patienceMs: 30_000, heapMb: 1024 };
const BACKGROUND = { patienceMs: 300_000, heapMb: 4096 };

/** What every feature shares. */
export class Host {
  readonly log = vscode.window.createOutputChannel('Planwarden', { log: true });
  /** For quick questions about open documents. Long work goes to `inBackground`. */
  readonly worker: WorkerClient;
  readonly analyses: Analyses;
  readonly disk = new DiskChanges();
  private isTellingOfFailure = false;

  constructor(readonly context: vscode.ExtensionContext) {
    this.worker = this.newWorker(LIVE, (cause) => void this.tellOfFailure(cause));
    this.analyses = new Analyses(this.worker, this.logFailure);
    const restart = (): void => {
      this.worker.dispose();
      this.analyses.recheckAll();
      this.watchExtraRoots();
    };
    this.own(
      this.log,
      this.disk,
      this.analyses,
      this.worker,
      this.disk.onDidChange((change) => this.passOn(change)),
      vscode.workspace.onDidChangeWorkspaceFolders(restart),
      vscode.workspace.onDidGrantWorkspaceTrust(restart),
    );
    this.watchExtraRoots();
  }

  /** Disposed with the extension. */
  own(...disposables: vscode.Disposable[]): void {
    this.context.subscriptions.push(...disposables);
  }

  /** Registers a command. What it throws is shown to the user as a message, and logged. */
  command(id: string, run: (...args: never[]) => unknown): void {
    const guarded = async (...args: never[]): Promise<unknown> => {
      try {
        return await run(...args);
      } catch (error) {
        this.showFailure(error);
        return undefined;
      }
    };
    this.own(vscode.commands.registerCommand(id, guarded));
  }

  /** A worker of its own, so that long work does not delay live diagnostics. Dispose it when done. */
  backgroundWorker(): WorkerClient {
    return this.newWorker(BACKGROUND, (cause) => this.log.error(`A background check was stopped because ${cause}.`));
  }

  /** Runs a service in a background worker, with progress. Resolves to undefined if the user cancels. */
  async inBackground<Name extends ServiceName>(
    title: string,
    method: Name,
    args: ArgumentsOf<Name>,
  ): Promise<ResultOf<Name> | undefined> {
    const worker = this.backgroundWorker();
    return this.withProgress(
      title,
      () => worker.dispose(),
      (report) => worker.call(method, args, report),
    ).finally(() => worker.dispose());
  }

  /** Shows a notification while `work` runs. `stop` must make it end. Resolves to undefined if the user cancels. */
  async withProgress<T>(
    title: string,
    stop: () => void,
    work: (report: (progress: Progress) => void) => Promise<T>,
  ): Promise<T | undefined> {
    const options = { title, location: vscode.ProgressLocation.Notification, cancellable: true };
    return vscode.window.withProgress(options, async (bar, token) => {
      token.onCancellationRequested(stop);
      let shown = 0;
      try {
        return await work(({ done, total, message = `${done} of ${total}` }) => {
          const percent = Math.max(shown, (100 * done) / Math.max(1, total));
          bar.report({ increment: percent - shown, message: inert(message) });
          shown = percent;
        });
      } catch (error) {
        if (token.isCancellationRequested) return undefined;
        throw error;
      }
    });
  }

  /** For the failure of work that the user asked for. */
  showFailure(error: unknown): void {
    if (error instanceof vscode.CancellationError) return;
    this.log.error(error as Error);
    void vscode.window.showErrorMessage(`Planwarden: ${inert(error instanceof Error ? error.message : String(error))}`);
  }

  /** For the failure of work that the user did not ask for. */
  readonly logFailure = (error: unknown): void => {
    if (!(error instanceof WorkerStopped)) this.log.error(error as Error);
  };

  private newWorker(limits: typeof LIVE, onFailure: (cause: string) => void): WorkerClient {
    return new WorkerClient({
      script: this.context.asAbsolutePath('dist/worker.js'),
      environment,
      onFailure,
      ...limits,
    });
  }

  private passOn(change: DiskChange): void {
    if (this.worker.isRunning)
      this.worker.call('filesChanged', change).then((stale) => this.analyses.recheck(stale), this.logFailure);
    if (
      [...change.changed, ...change.addedOrRemoved].some((file) => file.endsWith(CONFIG_FILE) || file.endsWith('.git'))
    )
      this.watchExtraRoots();
  }

  private watchExtraRoots(): void {
    this.worker
      .call('placesToWatch', undefined)
      .then(({ roots, gitFolders }) => this.disk.watchAlso(roots, gitFolders), this.logFailure);
  }

  private async tellOfFailure(cause: string): Promise<void> {
    const message = `Planwarden's checker was replaced because ${cause}. Plans are checked again as you edit them.`;
    this.log.error(message);
    if (this.isTellingOfFailure) return;
    this.isTellingOfFailure = true;
    const choice = await vscode.window.showWarningMessage(inert(message), 'Check Again', 'Show Log');
    this.isTellingOfFailure = false;
    if (choice === 'Check Again') this.analyses.recheckAll();
    if (choice === 'Show Log') this.log.show();
  }
}

function environment(): Environment {
  return { folders: foldersOnDisk().map(({ uri }) => uri.fsPath), trusted: vscode.workspace.isTrusted };
}

/** Notifications turn `[text](command:…)` into a link. Pass any message that holds a plan's words through this. */
export function inert(text: string): string {
  return text.replaceAll('](', ']\u200B(');
}
