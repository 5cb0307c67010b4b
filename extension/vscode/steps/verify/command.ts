import path from 'node:path';
import * as vscode from 'vscode';
import {
  commandsOf,
  commitMessage,
  criterionLines,
  holds,
  nameOfStep,
  summaryOf,
  visible,
} from '../../../../shared/checks/criteria/report';
import type { Evasions, PreparedStep, StepReport } from '../../../../shared/checks/criteria/types';
import { relativePath } from '../../../node/disk/paths';
import { verifyStep } from '../../../node/process/verify-step';
import { refOf, targetDocument } from '../../core/documents';
import { type Host, inert } from '../../core/host';
import { cursorIn } from '../places';
import { progressStore } from '../progress/store';
import { tickWithWarning } from '../progress/tick';
import { prepareCommit } from './commit';
import { agreesToRun, settlesUnsaved } from './consent';

interface Target {
  readonly step: PreparedStep;
  /** The folder where commands run, and that `step.path` counts from. */
  readonly root: string;
  /** The file that holds the block. */
  readonly uri: vscode.Uri;
  readonly document: vscode.TextDocument;
}

export function registerVerification(host: Host): void {
  const output = vscode.window.createOutputChannel('Planwarden Verification');
  let running: AbortController | undefined;
  host.own(output, { dispose: () => running?.abort() });

  host.command('planwarden.verifyStep', async (uri?: unknown, stepId?: unknown): Promise<StepReport | undefined> => {
    const target = await targetOf(host, uri, stepId);
    if (running) throw new Error('A step is being verified already. Wait for it, or cancel it.');
    running = new AbortController();
    try {
      if (!(await agreesToRun(host.context.workspaceState, target.step, target.root))) return undefined;
      if (commandsOf(target.step).length > 0 && !(await settlesUnsaved([target.uri]))) return undefined;
      const report = await run(target, await host.worker.call('evasions', refOf(target.document)), output, running);
      conclude(host, target, report, output).catch((error: Error) =>
        vscode.window.showErrorMessage(inert(error.message)),
      );
      return report;
    } finally {
      running = undefined;
    }
  });

  host.command('planwarden.prepareCommit', async (uri?: unknown, stepId?: unknown) => {
    await commit(await targetOf(host, uri, stepId));
  });
}

async function targetOf(host: Host, uri: unknown, stepId: unknown): Promise<Target> {
  if (!vscode.workspace.isTrusted) throw new Error('Nothing is run in a workspace that you have not trusted.');
  const document = await targetDocument(uri);
  const choice = { id: typeof stepId === 'string' ? stepId : undefined, offset: cursorIn(document) };
  const { step, root: base } = await host.worker.call('prepareStep', { document: refOf(document), choice });
  if (document.uri.scheme !== 'file' || base === undefined)
    throw new Error('Save the plan first: its evidence is kept beside it.');
  const folders = vscode.workspace.workspaceFolders ?? [];
  const folder =
    vscode.workspace.getWorkspaceFolder(document.uri) ??
    (folders.length > 1
      ? await vscode.window.showWorkspaceFolderPick({ placeHolder: 'Where do its commands run?' })
      : folders[0]);
  if (!folder)
    throw folders.length > 1 ? new vscode.CancellationError() : new Error("Open the project's folder first.");
  const [file, root] = [path.resolve(base, step.path), folder.uri.fsPath];
  return { step: { ...step, path: relativePath(root, file) }, root, uri: vscode.Uri.file(file), document };
}

async function run(
  { step, root, uri }: Target,
  evasions: Evasions,
  output: vscode.OutputChannel,
  stop: AbortController,
): Promise<StepReport> {
  const title = inert(`Verifying ${visible(step.id)}`);
  output.replace(`${nameOfStep(step)} of ${visible(step.path)}\n\n`);
  const report = await vscode.window.withProgress(
    { title, location: vscode.ProgressLocation.Notification, cancellable: true },
    (bar, token) => {
      token.onCancellationRequested(() => stop.abort());
      return verifyStep(step, {
        root,
        timeLimitSeconds: vscode.workspace.getConfiguration('planwarden', uri).get('steps.timeLimitSeconds'),
        signal: stop.signal,
        evasions,
        onCommand: (command) => bar.report({ message: inert(visible(command)) }),
        onCriterion: (criterion) => output.appendLine(criterionLines(criterion).join('\n')),
      });
    },
  );
  output.appendLine(`\n${summaryOf(report)}`);
  await progressStore.noteVerified(uri);
  return report;
}

async function conclude(host: Host, target: Target, report: StepReport, output: vscode.OutputChannel): Promise<void> {
  const message = inert(summaryOf(report));
  const outcomes = report.criteria.map(({ outcome }) => outcome);
  if (outcomes.includes('failed') || report.evasions.length > 0) {
    output.show(true);
    await vscode.window.showErrorMessage(message);
    return;
  }
  const offers = report.complete ? ['Prepare Commit'] : outcomes.includes('open') ? ['Tick by Hand…'] : [];
  const choice = await vscode.window.showInformationMessage(message, ...offers, 'Show Output');
  if (choice === 'Show Output') output.show(true);
  if (choice === 'Prepare Commit') await commit(target);
  if (choice === 'Tick by Hand…') await conclude(host, target, await tickByHand(host, target, report), output);
}

async function tickByHand(host: Host, { step, uri }: Target, report: StepReport): Promise<StepReport> {
  const items = report.criteria.flatMap(({ text, outcome, forPerson }, index) =>
    outcome === 'open' ? { label: text, detail: forPerson, index } : [],
  );
  const picked = await vscode.window.showQuickPick(items, {
    placeHolder: 'What have you checked yourself?',
    canPickMany: true,
  });
  const chosen = new Set(picked?.map(({ index }) => index));
  for (const [index, { address }] of step.criteria.entries()) {
    if (chosen.has(index)) await tickWithWarning(host, uri, { ...address, done: true });
  }
  const criteria = report.criteria.map((each, index) =>
    chosen.has(index) ? { ...each, outcome: 'ticked' as const } : each,
  );
  return {
    ...report,
    criteria,
    complete: criteria.every(holds),
  };
}

/** The offer may be taken up long after it was made, so the message is written from what holds now. */
async function commit({ step, root, uri }: Target): Promise<void> {
  const [{ ticks }, tree] = await Promise.all([progressStore.read(uri), progressStore.tree(uri)]);
  const message = commitMessage(step, ticks, tree);
  if (message === undefined)
    throw new Error(`Not every criterion of ${step.id} holds for the files as they are now. Verify it again.`);
  await prepareCommit(root, message);
}
