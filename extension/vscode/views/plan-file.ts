import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import * as vscode from 'vscode';
import type { Edit } from '../../../shared/document/model';
import { DiskSync } from '../../sync/disk';
import { editsBetween } from '../../sync/hunks';
import { countConflicts, resolveConflicts, type Side } from '../../sync/merge';
import type { FilePort } from '../../sync/ports';
import { applyAtVersion } from '../core/documents';
import { inert, type Host } from '../core/host';
import { saveVerbatim } from '../core/save-verbatim';
import { KeptBase } from './kept-base';
import { SaveWatch } from './save-watch';

/** A changed file must read the same twice, this far apart, or it may be half written. */
const SETTLE_MS = 40;
const MAX_READINGS = 8;
const ANSWERS: Readonly<Record<string, Side>> = { 'Keep Mine': 'mine', 'Keep Theirs': 'theirs', 'Keep Both': 'both' };

/** The file behind one open document. */
export class PlanFile implements FilePort {
  readonly sync: DiskSync;
  /** The plan editor or the checklist has shown it, whatever it holds. */
  isShownAsPlan = false;
  private readonly kept: KeptBase;
  private watch: SaveWatch | undefined;
  private lastRead: { readonly bytes: Buffer; readonly text: string } | undefined;
  /** A modification time that is no later than the one VS Code remembers for the file. */
  private knownTime: number | undefined;

  constructor(
    private readonly host: Host,
    private readonly document: vscode.TextDocument,
  ) {
    this.kept = new KeptBase(host, document.uri);
    this.sync = new DiskSync(this);
    if (!document.isDirty) this.noteTime();
  }

  version(): number {
    return this.document.version;
  }

  text(): string {
    return this.document.getText();
  }

  isDirty(): boolean {
    return this.document.isDirty;
  }

  eol(): string {
    return this.document.eol === vscode.EndOfLine.CRLF ? '\r\n' : '\n';
  }

  async read(): Promise<string | undefined> {
    let earlier: Buffer | undefined;
    for (let reading = 0; reading < MAX_READINGS; reading++) {
      const bytes = await vscode.workspace.fs.readFile(this.document.uri).then(
        (content) => Buffer.from(content),
        () => undefined,
      );
      if (!bytes) return undefined;
      if (this.lastRead?.bytes.equals(bytes)) return this.lastRead.text;
      // A writer empties the file first, and may take its time over the rest.
      if (bytes.length > 0 && earlier?.equals(bytes)) {
        this.lastRead = { bytes, text: await this.decode(bytes) };
      } else await delay(SETTLE_MS);
      earlier = bytes;
    }
    return undefined;
  }

  seenDuringSave(): Promise<readonly string[]> {
    const contents = this.watch?.stop() ?? [];
    this.watch = undefined;
    return Promise.all(contents.map((bytes) => this.decode(bytes)));
  }

  apply(edits: readonly Edit[]): Promise<boolean> {
    return applyAtVersion(this.document, this.document.version, edits, 'Merge change on disk');
  }

  keepBase(text: string | undefined): void {
    this.kept.write(text === undefined ? undefined : { text, time: this.knownTime });
  }

  async recallBase(): Promise<string | undefined> {
    const base = await this.kept.read();
    this.knownTime = base?.time;
    return base?.text;
  }

  askAboutConflicts(): void {
    this.ask().catch((error: unknown) => this.host.showFailure(error));
  }

  async saved(): Promise<void> {
    this.noteTime();
    if (await this.sync.saved()) await this.saveVerbatim();
  }

  saveVerbatim(): Promise<void> {
    return saveVerbatim(this.document, () => this.prepareSave({ reminds: true }));
  }

  /** Brings in what is on disk. Resolves to whether the document is then fit to be saved unasked. */
  async prepareSave({ reminds }: { readonly reminds: boolean }): Promise<boolean> {
    if (this.document.isUntitled) return true;
    const holdsAll = await this.sync.beforeSave();
    const { scheme, fsPath } = this.document.uri;
    try {
      if (holdsAll && scheme === 'file' && this.lastRead) {
        this.watch?.stop();
        this.watch = new SaveWatch(fsPath, this.lastRead.bytes);
        if (this.sync.hasOutsideChanges) this.backdate(this.lastRead.bytes);
      }
    } catch (error) {
      // Only a file's owner may set its time, for one. The save goes on under VS Code's own check.
      this.host.logFailure(error);
    }
    const isSettled = countConflicts(this.text()) === 0;
    if (!isSettled && reminds) this.askAboutConflicts();
    return isSettled;
  }

  private decode(bytes: Buffer): Thenable<string> {
    return vscode.workspace.decode(bytes, { encoding: this.document.encoding });
  }

  private noteTime(): void {
    const { scheme, fsPath } = this.document.uri;
    if (scheme !== 'file') return;
    fs.promises.stat(fsPath).then(({ mtimeMs }) => (this.knownTime ??= Math.floor(mtimeMs)), this.host.logFailure);
  }

  /**
   * VS Code refuses to save over a newer file of another size, and cannot be told that the change has been merged. So
   * the file gets back a time that VS Code knows, for the moment until it is written. Any later write renews that time.
   */
  private backdate(merged: Buffer): void {
    const { fsPath } = this.document.uri;
    if (this.knownTime !== undefined && fs.readFileSync(fsPath).equals(merged))
      fs.utimesSync(fsPath, new Date(), new Date(this.knownTime));
  }

  private async ask(): Promise<void> {
    const name = inert(path.posix.basename(this.document.uri.path));
    const answer = await vscode.window.showWarningMessage(
      `Another program changed lines of ${name} that you are editing. Both versions are in the plan, between <<<<<<< and >>>>>>>.`,
      ...Object.keys(ANSWERS),
    );
    const side = answer && ANSWERS[answer];
    if (!side || this.document.isClosed) return;
    const edits = editsBetween(this.text(), resolveConflicts(this.text(), side));
    if (!(await applyAtVersion(this.document, this.version(), edits, 'Resolve conflict'))) await this.ask();
  }
}
