import fs from 'node:fs';
import * as vscode from 'vscode';
import { afterEdit, type Replacement } from '../../../shared/workflows/audit-report/follow-edit';
import type { Range } from '../../../shared/core/types';
import type { SourceFinding } from '../../../shared/code/audit/types';
import { SOURCE, toDiagnostic } from '../core/diagnostics';
import { openDocument } from '../core/documents';
import type { Host } from '../core/host';

/** Here a `file` is a URI, since a plan may be untitled. */
type Located = Range & { readonly file: string };

/** What has become of a place. Undefined where that can no longer be known. */
type Move = <T extends Located>(place: T) => T | undefined;

/** The findings of one run, and which earlier ones they replace. */
export interface Run {
  readonly findings: readonly SourceFinding[];
  uriOf(file: string): vscode.Uri;
  replaces(uri: vscode.Uri): boolean;
}

/**
 * Findings in Problems that are not recomputed as the user types. They move with the text around them, and go when
 * their own text changes or their file is rewritten unseen.
 */
export class AuditProblems implements vscode.Disposable {
  private readonly collection: vscode.DiagnosticCollection;
  private readonly subscriptions: vscode.Disposable[];
  private findings: readonly SourceFinding[] = [];
  /** The moves that each running audit has missed. */
  private readonly missed = new Set<Move[]>();
  /** For each file, a time at which its places matched the disk. */
  private readonly matchedAt = new Map<string, number>();
  private readonly unsaved = new Set<string>();

  constructor(
    host: Host,
    name: string,
    private readonly onChange: () => void,
  ) {
    this.collection = vscode.languages.createDiagnosticCollection(`${SOURCE}-${name}`);
    this.subscriptions = [
      vscode.workspace.onDidChangeTextDocument((event) => this.followEdit(event)),
      vscode.workspace.onDidSaveTextDocument(({ uri }) => this.noteSaved(uri)),
      vscode.workspace.onDidCloseTextDocument((document) => this.noteClosed(document)),
      host.disk.onDidChange(() => this.dropRewritten()),
    ];
  }

  get isEmpty(): boolean {
    return this.findings.length === 0;
  }

  dispose(): void {
    vscode.Disposable.from(this.collection, ...this.subscriptions).dispose();
  }

  in(uri: vscode.Uri): SourceFinding[] {
    const name = uri.toString();
    return this.findings.filter(({ file }) => file === name);
  }

  /** Publishes what `work` finds, allowing for edits made while it runs. It must read the documents as it starts. */
  async collect<T>(work: () => Promise<T | undefined>, runOf: (outcome: T) => Run): Promise<T | undefined> {
    const startedAt = Date.now();
    const moves: Move[] = [];
    for (const { isDirty, uri } of vscode.workspace.textDocuments) if (isDirty) this.unsaved.add(uri.toString());
    this.missed.add(moves);
    const outcome = await work().finally(() => this.missed.delete(moves));
    if (outcome === undefined) return undefined;
    const run = runOf(outcome);
    const fresh = moved(run.findings, (place) => ({ ...place, file: run.uriOf(place.file).toString() }));
    for (const file of filesOf(fresh)) this.matchedAt.set(file, startedAt);
    const kept = this.findings.filter(({ file }) => !run.replaces(vscode.Uri.parse(file)));
    this.publish([...kept, ...moves.reduce(moved, fresh)]);
    this.dropRewritten();
    return outcome;
  }

  remove(isGone: (finding: SourceFinding) => boolean): void {
    this.publish(this.findings.filter((finding) => !isGone(finding)));
  }

  private followEdit({ document, contentChanges }: vscode.TextDocumentChangeEvent): void {
    if (this.isEmpty && this.missed.size === 0) return;
    const file = document.uri.toString();
    if (contentChanges.length === 0) {
      // The event that only tells of a change in the dirty mark.
      if (!document.isDirty) this.noteSaved(document.uri);
      else this.unsaved.add(file);
      return;
    }
    const edits = contentChanges.map(replacementOf);
    this.move(file, (place) => edits.reduce<typeof place | undefined>((at, edit) => at && afterEdit(at, edit), place));
  }

  private noteSaved(uri: vscode.Uri): void {
    if (this.unsaved.delete(uri.toString())) this.matchedAt.set(uri.toString(), Date.now());
  }

  private noteClosed({ uri, isUntitled }: vscode.TextDocument): void {
    if (this.unsaved.delete(uri.toString()) || isUntitled) this.move(uri.toString(), () => undefined);
  }

  /** An open document tells of its own changes. The watcher may tell of one that the audit has already seen. */
  private dropRewritten(): void {
    for (const file of filesOf(this.findings)) {
      const uri = vscode.Uri.parse(file);
      if (uri.scheme !== 'file') continue;
      const changedAt = modifiedAt(uri.fsPath);
      if (changedAt === undefined || (!openDocument(uri) && changedAt > (this.matchedAt.get(file) ?? 0)))
        this.move(file, () => undefined);
    }
  }

  private move(file: string, inFile: Move): void {
    const move: Move = (place) => (place.file === file ? inFile(place) : place);
    for (const moves of this.missed) moves.push(move);
    if (filesOf(this.findings).has(file)) this.publish(moved(this.findings, move));
  }

  private publish(findings: readonly SourceFinding[]): void {
    const emptied = this.findings.map(({ file }) => [vscode.Uri.parse(file), undefined] as const);
    const filled = findings.map((finding) => [vscode.Uri.parse(finding.file), [diagnosticOf(finding)]] as const);
    this.findings = findings;
    this.collection.set([...emptied, ...filled] as [vscode.Uri, vscode.Diagnostic[] | undefined][]);
    this.onChange();
  }
}

export const diagnosticOf = (finding: SourceFinding): vscode.Diagnostic =>
  toDiagnostic(finding, (file) => vscode.Uri.parse(file));

function filesOf(findings: readonly SourceFinding[]): Set<string> {
  return new Set(findings.flatMap((finding) => [finding, ...finding.related].map(({ file }) => file)));
}

function moved(findings: readonly SourceFinding[], move: Move): SourceFinding[] {
  return findings.flatMap((finding) => {
    const place = move(finding);
    return place ? { ...place, related: finding.related.flatMap((other) => move(other) ?? []) } : [];
  });
}

function replacementOf({ range: { start, end }, text }: vscode.TextDocumentContentChangeEvent): Replacement {
  return {
    line: start.line + 1,
    column: start.character + 1,
    endLine: end.line + 1,
    endColumn: end.character + 1,
    text,
  };
}

function modifiedAt(file: string): number | undefined {
  try {
    return Math.floor(fs.statSync(file).mtimeMs);
  } catch {
    return undefined;
  }
}
