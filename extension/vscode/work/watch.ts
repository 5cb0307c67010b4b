import path from 'node:path';
import * as vscode from 'vscode';
import type { WorkView } from '../../../shared/view/protocol/checklist';
import { toDiagnostic } from '../core/diagnostics';
import { refOf } from '../core/documents';
import type { Host } from '../core/host';
import { type ResultOf, type WorkerClient, WorkerStopped } from '../core/worker-client';

const PAUSE_MS = 700;
/** A comparison that takes long waits this many times as long before the next. */
const REST_FACTOR = 3;
/** For the page, of the files that the plan does not name and of the findings. */
const MAX_SHOWN = 200;

export type Compared = NonNullable<ResultOf<'compareWork'>>;

/** Keeps the comparison of one plan with the work up to date, as files change. */
export class WorkWatch implements vscode.Disposable {
  view: WorkView | undefined;
  latest: Compared | undefined;
  readonly worker: WorkerClient;
  private readonly problems = vscode.languages.createDiagnosticCollection('planwarden-work');
  private readonly subscription: vscode.Disposable;
  private document: vscode.TextDocument | undefined;
  /** The plan that the user asked about. Only its deviations go to the Problems panel. */
  private asked: { readonly uri: string; readonly since: string | undefined } | undefined;
  private isVisible = false;
  /** The plan that is followed is not compared again until the user asks. */
  private isCancelled = false;
  private timer: NodeJS.Timeout | undefined;
  private running: Promise<void> = Promise.resolve();
  private pauseMs = PAUSE_MS;

  constructor(
    private readonly host: Host,
    private readonly onChange: () => void,
  ) {
    this.worker = host.backgroundWorker();
    this.subscription = vscode.Disposable.from(
      host.disk.onDidChange(() => this.soon()),
      host.analyses.onDidChange((uri) => uri.toString() === this.document?.uri.toString() && this.soon()),
      vscode.workspace.onDidGrantWorkspaceTrust(() => this.restart()),
      vscode.workspace.onDidChangeWorkspaceFolders(() => this.restart()),
    );
  }

  follow(document: vscode.TextDocument | undefined, isVisible: boolean): void {
    const isOther = document?.uri.toString() !== this.document?.uri.toString();
    const isNew = isOther || (isVisible && !this.isVisible);
    [this.document, this.isVisible] = [document, isVisible];
    this.isCancelled &&= !isOther;
    if (isOther) this.show(undefined, undefined);
    if (isNew) void this.refresh();
  }

  async ask(document: vscode.TextDocument, since: string | undefined): Promise<void> {
    this.asked = { uri: document.uri.toString(), since };
    this.document = document;
    this.isCancelled = false;
    await this.host.withProgress(
      'Comparing the work with the plan',
      () => this.cancel(),
      () => this.refresh(),
    );
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.document = undefined;
    for (const part of [this.worker, this.problems, this.subscription]) part.dispose();
  }

  private cancel(): void {
    const uri = this.document?.uri.toString();
    [this.isCancelled, this.asked] = [true, undefined];
    this.worker.dispose();
    this.show(uri ? { uri, fault: 'The comparison was cancelled.' } : undefined, undefined);
  }

  private restart(): void {
    this.worker.dispose();
    this.soon();
  }

  private soon(): void {
    this.timer ??= setTimeout(() => void this.refresh(), this.pauseMs);
  }

  /** One comparison at a time. Changes that come during one bring one more. */
  private refresh(): Promise<void> {
    clearTimeout(this.timer);
    return (this.running = this.running.then(() => {
      this.timer = undefined;
      return this.compare();
    }));
  }

  private async compare(): Promise<void> {
    const { document } = this;
    const uri = document?.uri.toString() ?? '';
    const asked = this.asked?.uri === uri ? this.asked : undefined;
    const isPlan =
      document?.uri.scheme === 'file' && (this.host.analyses.latest(document.uri)?.result.kind ?? 'none') !== 'none';
    if (!document || this.isCancelled || !(asked || (this.isVisible && isPlan && vscode.workspace.isTrusted))) return;
    const start = Date.now();
    let found: Compared | undefined;
    let view: WorkView | undefined;
    try {
      found = await this.worker.call('compareWork', {
        document: refOf(document),
        isAsked: asked !== undefined,
        since: asked?.since,
      });
      view = { uri, comparison: found && forPage(found) };
    } catch (error) {
      // Nobody needs to be told unasked that a folder has no git.
      if (asked) view = { uri, fault: error instanceof Error ? error.message : String(error) };
      else if (!(error instanceof WorkerStopped))
        this.host.log.info(`The work was not compared with the plan: ${String(error)}`);
    }
    this.pauseMs = Math.max(PAUSE_MS, (Date.now() - start) * REST_FACTOR);
    if (!this.isCancelled && this.document?.uri.toString() === uri) this.show(view, found, asked !== undefined);
  }

  private show(view: WorkView | undefined, found: Compared | undefined, isAsked = false): void {
    [this.view, this.latest] = [view, found];
    const uriOf = (file: string): vscode.Uri => vscode.Uri.file(path.resolve(found?.root ?? '', file));
    const findings = isAsked && found ? found.findings : [];
    this.problems.clear();
    this.problems.set(
      findings.map((finding) => {
        const whole = { column: 1, endLine: finding.line, endColumn: Number.MAX_SAFE_INTEGER, related: [] };
        return [uriOf(finding.file), [toDiagnostic({ ...finding, ...whole }, uriOf)]] as const;
      }),
    );
    this.onChange();
  }
}

function forPage({ since, plan, files, findings, skipped }: Compared): WorkView['comparison'] {
  const others = ['unplanned', 'expected'].flatMap((state) =>
    files.filter((file) => file.state === state).slice(0, MAX_SHOWN),
  );
  const shown = [...files.filter(({ planned }) => planned), ...others];
  // The lists of files tell of these two.
  const rest = findings.filter(({ rule }) => rule !== 'work/unplanned-file' && rule !== 'work/untouched-file');
  const unplanned = files.filter(({ state }) => state === 'unplanned').length;
  return {
    since,
    plan,
    files: shown,
    findings: rest.slice(0, MAX_SHOWN),
    skipped,
    unplanned,
    omitted: files.length - shown.length,
  };
}
