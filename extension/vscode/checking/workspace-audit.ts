import path from 'node:path';
import * as vscode from 'vscode';
import { skippedLine, summaryOf, tally } from '../../../shared/view/protocol/words';
import { counted } from '../../../shared/base/quote';
import { outdatesProject } from '../../node/project-files';
import type { CheckedFiles } from '../../worker/checking/check-files';
import type { DocumentRef } from '../../worker/messages';
import type { Checked } from '../../worker/services/core';
import type { DiskChange } from '../core/disk-changes';
import { isCheckable, refOf } from '../core/documents';
import { showProblems } from '../core/editors';
import type { Host } from '../core/host';
import type { WorkerClient } from '../core/worker-client';
import { foldersOnDisk } from '../core/workspace';
import { TRAITS } from '../../../shared/core/kinds';

const REFRESH_DELAY_MS = 1000;

/** Checks every plan in the workspace, and keeps what it put in Problems from going stale. */
export class WorkspaceAudit implements vscode.Disposable {
  /** By absolute path: whether the plan has a finding that a change to another file could settle. */
  private readonly covered = new Map<string, boolean>();
  private readonly outdated = new Set<string>();
  private readonly refresher: WorkerClient;
  private timer: NodeJS.Timeout | undefined;
  private running: Promise<void> | undefined;

  constructor(private readonly host: Host) {
    this.refresher = host.backgroundWorker();
    host.command(
      'planwarden.auditAllPlans',
      () => (this.running ??= this.run().finally(() => (this.running = undefined))),
    );
    host.command('planwarden.clearWorkspaceAudit', () => this.clear());
    host.own(
      host.disk.onDidChange((change) => this.noteChange(change)),
      // Its findings may be those of edits that were thrown away.
      vscode.workspace.onDidCloseTextDocument(({ uri }) => this.refreshLater((file) => file === uri.fsPath)),
      vscode.workspace.onDidChangeWorkspaceFolders(() => this.refreshLater(() => true)),
    );
  }

  dispose(): void {
    this.stopRefreshing();
  }

  private stopRefreshing(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.refresher.dispose();
  }

  private async run(): Promise<void> {
    if (foldersOnDisk().length === 0) {
      throw new Error('Open a folder first. Without one, each plan is checked when you open it.');
    }
    const outcome = await this.host.inBackground('Auditing plans', 'checkFiles', { unsaved: unsavedDocuments() });
    if (!outcome) return;
    this.clear();
    for (const [file, checked] of outcome.plans) this.publish(file, checked);
    void vscode.commands.executeCommand('setContext', 'planwarden.hasWorkspaceAudit', outcome.plans.size > 0);
    void this.summarise(outcome);
  }

  private async summarise({ plans, failures }: CheckedFiles): Promise<void> {
    const findings = [...plans.values()].flatMap(({ result }) => result.findings);
    if (findings.length > 0) await showProblems();
    const partly = [...plans.values()].filter(({ result }) => result.skipped.length > 0);
    for (const { result } of partly) {
      for (const entry of result.skipped) this.host.log.info(`${result.path}: ${skippedLine(entry)}`);
    }
    const found = summaryOf(
      tally(findings),
      [...plans.values()].map(({ result }) => result),
    );
    const details = partly.length > 0 ? ' The log says what was not checked.' : '';
    const summary =
      plans.size > 0 ? `Audited ${counted(plans.size, 'plan')}: ${found}${details}` : 'No plans were found.';
    if (failures.size === 0) return void vscode.window.showInformationMessage(summary);
    for (const [file, cause] of failures) this.host.log.warn(`Not checked: ${file}: ${cause}`);
    const warning = `${summary} ${counted(failures.size, 'file')} could not be checked.`;
    if (await vscode.window.showWarningMessage(warning, 'Show Log')) this.host.log.show();
  }

  private clear(): void {
    this.stopRefreshing();
    this.outdated.clear();
    for (const file of this.covered.keys()) this.publish(file, undefined);
    this.covered.clear();
    void vscode.commands.executeCommand('setContext', 'planwarden.hasWorkspaceAudit', false);
  }

  private publish(file: string, checked: Checked | undefined): void {
    // A file that has gone stays covered, because switching branches may bring it back.
    this.covered.set(file, checked !== undefined && dependsOnOtherFiles(checked));
    this.host.analyses.publishAudited(vscode.Uri.file(file), checked);
  }

  private noteChange({ changed, addedOrRemoved }: DiskChange): void {
    const touched = new Set([...changed, ...addedOrRemoved]);
    const affectsAll = [...touched].some(outdatesProject);
    // A folder that is moved or deleted is reported without its files.
    const isTouched = (file: string): boolean =>
      touched.has(file) || (path.dirname(file) !== file && isTouched(path.dirname(file)));
    this.refreshLater((file) => affectsAll || this.covered.get(file) === true || isTouched(file));
  }

  private refreshLater(isOutdated: (file: string) => boolean): void {
    for (const file of this.covered.keys()) if (isOutdated(file)) this.outdated.add(file);
    if (this.outdated.size > 0) this.timer ??= setTimeout(() => void this.refresh(), REFRESH_DELAY_MS);
  }

  /** The timer stays set until the answer is in, so that only one refresh runs at a time. */
  private async refresh(): Promise<void> {
    const { timer } = this;
    const files = [...this.outdated];
    this.outdated.clear();
    const job = { files, unsaved: unsavedDocuments() };
    const outcome = await this.refresher.call('checkFiles', job).catch((error) => void this.host.logFailure(error));
    if (timer !== this.timer) return;
    if (outcome) for (const file of files) this.publish(file, outcome.plans.get(file));
    this.stopRefreshing();
    this.refreshLater(() => false);
  }
}

function dependsOnOtherFiles({ result: { kind, findings } }: Checked): boolean {
  return findings.some(({ rule }) => TRAITS[kind].isTagged || /^(?:workspace|tasks)\//.test(rule));
}

function unsavedDocuments(): DocumentRef[] {
  return vscode.workspace.textDocuments
    .filter((each) => each.isDirty && !each.isUntitled && isCheckable(each))
    .map(refOf);
}
