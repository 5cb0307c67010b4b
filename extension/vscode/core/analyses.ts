import * as vscode from 'vscode';
import type { Checked } from '../../worker/services/core';
import { diagnosticsOf, SOURCE } from './diagnostics';
import { isCheckable, openDocument, refOf } from './documents';
import type { WorkerClient } from './worker-client';

export interface Current extends Checked {
  /** The version of the document that the result's offsets belong to. */
  readonly version: number;
}

const DEBOUNCE_MS = 200;

/** The sole writer of plan diagnostics. It keeps one result for each open Markdown document. */
export class Analyses implements vscode.Disposable {
  private readonly collection = vscode.languages.createDiagnosticCollection(SOURCE);
  private readonly results = new Map<string, Current>();
  private readonly timers = new Map<string, NodeJS.Timeout>();
  /** Files that a workspace audit has covered. Their findings stay in Problems while they are closed. */
  private readonly audited = new Set<string>();
  private readonly changed = new vscode.EventEmitter<vscode.Uri>();
  private readonly subscriptions: vscode.Disposable[];

  /** A document has a new result, or has lost it. */
  readonly onDidChange = this.changed.event;

  constructor(
    private readonly worker: WorkerClient,
    private readonly logFailure: (error: unknown) => void,
  ) {
    this.subscriptions = [
      this.collection,
      this.changed,
      vscode.workspace.onDidOpenTextDocument((document) => this.schedule(document, 0)),
      vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
        if (contentChanges.length > 0) this.schedule(document, DEBOUNCE_MS);
      }),
      vscode.workspace.onDidCloseTextDocument(({ uri }) => this.close(uri)),
    ];
    this.recheckAll();
  }

  /** The last result, which may be for an earlier version. */
  latest(uri: vscode.Uri): Current | undefined {
    return this.results.get(uri.toString());
  }

  /** A result for the document as it is when the promise resolves. */
  async current(document: vscode.TextDocument): Promise<Current> {
    const key = document.uri.toString();
    let result = this.timers.has(key) ? undefined : this.results.get(key);
    while (result?.version !== document.version) result = await this.check(document);
    return result;
  }

  recheck(uris: readonly string[]): void {
    for (const uri of uris) {
      const document = openDocument(uri);
      if (document && !this.timers.has(uri)) this.schedule(document, DEBOUNCE_MS);
    }
  }

  recheckAll(): void {
    for (const document of vscode.workspace.textDocuments) this.schedule(document, 0);
  }

  /** Shows what a workspace audit found in a file, or with `undefined` withdraws it. An open document keeps its own. */
  publishAudited(uri: vscode.Uri, checked: Checked | undefined): void {
    if (checked) this.audited.add(uri.toString());
    else this.audited.delete(uri.toString());
    if (!this.results.has(uri.toString())) this.collection.set(uri, checked && diagnosticsOf(uri, checked));
  }

  dispose(): void {
    for (const timer of this.timers.values()) clearTimeout(timer);
    for (const subscription of this.subscriptions) subscription.dispose();
  }

  private schedule(document: vscode.TextDocument, delay: number): void {
    if (!isCheckable(document)) return;
    this.unschedule(document.uri);
    const run = (): void => void this.check(document).catch(this.logFailure);
    this.timers.set(document.uri.toString(), setTimeout(run, delay));
  }

  private unschedule(uri: vscode.Uri): void {
    clearTimeout(this.timers.get(uri.toString()));
    this.timers.delete(uri.toString());
  }

  private async check(document: vscode.TextDocument): Promise<Current> {
    this.unschedule(document.uri);
    const ref = refOf(document);
    try {
      const { stale, ...checked } = await this.worker.call('check', ref);
      const current = { ...checked, version: ref.version };
      if (document.version === ref.version && !document.isClosed && isCheckable(document))
        this.publish(document.uri, current);
      this.recheck(stale);
      return current;
    } catch (error) {
      // Old findings would pass for current ones.
      this.publish(document.uri, undefined);
      throw error;
    }
  }

  private publish(uri: vscode.Uri, current: Current | undefined): void {
    if (current) this.results.set(uri.toString(), current);
    else this.results.delete(uri.toString());
    this.collection.set(uri, current && diagnosticsOf(uri, current));
    this.changed.fire(uri);
  }

  private close(uri: vscode.Uri): void {
    this.unschedule(uri);
    if (!this.results.delete(uri.toString()) && !this.worker.isRunning) return;
    if (!this.audited.has(uri.toString())) this.collection.delete(uri);
    this.changed.fire(uri);
    this.worker.call('close', uri.toString()).then((stale) => this.recheck(stale), this.logFailure);
  }
}
