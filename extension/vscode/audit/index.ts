import path from 'node:path';
import * as vscode from 'vscode';
import { tally } from '../../../shared/view/protocol/words';
import { counted } from '../../../shared/base/quote';
import { isInside } from '../../node/disk/paths';
import { refOf, targetDocument } from '../core/documents';
import { cursorAt, showDraft, showNewMarkdown, showProblems } from '../core/editors';
import type { Host } from '../core/host';
import { chosenFolder, jobFor, NO_CODE, tell } from './jobs';
import { AuditProblems } from './problems';
import { saveReport } from './report-file';
import { registerSilencing } from './silence';
import { registerSilencingInPlans } from './silence-in-plan';

export function register(host: Host): void {
  let hasResults = false;
  const updateContext = (): void => {
    if (hasResults === !(inCode.isEmpty && inPlans.isEmpty)) return;
    hasResults = !hasResults;
    void vscode.commands.executeCommand('setContext', 'planwarden.hasSourceAudit', hasResults);
  };
  const inCode = new AuditProblems(host, 'source', updateContext);
  const inPlans = new AuditProblems(host, 'plan-against-code', updateContext);
  host.own(inCode, inPlans);
  registerSilencing(host, inCode);
  registerSilencingInPlans(host, inPlans);

  host.command('planwarden.auditStateSovereignty', (uri: unknown) => auditSource(host, inCode, uri));
  host.command('planwarden.checkPlanAgainstCode', (uri: unknown) => checkPlan(host, inPlans, uri));
  host.command('planwarden.newStatefulPlanFromCode', (uri: unknown) => draftStatefulPlan(host, uri));
  host.command('planwarden.roadmapToStepPlan', (uri: unknown) => draftStepPlan(host, uri));
  host.command('planwarden.openPlanLink', (uri: unknown, url: unknown) => openLink(host, uri, String(url)));
  host.command('planwarden.clearSourceAudit', () => [inCode, inPlans].forEach((each) => each.remove(() => true)));
}

async function auditSource(host: Host, problems: AuditProblems, given: unknown): Promise<void> {
  const folder = await chosenFolder(given);
  const outcome = await problems.collect(
    () => host.inBackground('Auditing state sovereignty', 'auditSource', jobFor(folder)),
    ({ findings, root }) => ({
      findings,
      uriOf: (file) => vscode.Uri.file(path.resolve(root, file)),
      replaces: ({ fsPath }) => isInside(folder, fsPath),
    }),
  );
  if (!outcome) return;
  if (outcome.files === 0) return void tell(host, NO_CODE, outcome);
  if (outcome.findings.length > 0) await showProblems();
  const whereabouts = await showReport(host, outcome.root, outcome.markdown);
  void tell(host, `Audited ${counted(outcome.files, 'file')}: ${tally(outcome.findings)}. ${whereabouts}`, outcome);
}

/** Returns a sentence that says where the report is. */
async function showReport(host: Host, root: string, markdown: string): Promise<string> {
  let file: string;
  try {
    file = saveReport(root, markdown);
  } catch (error) {
    await showNewMarkdown(markdown);
    return `The report could not be saved: ${(error as Error).message}`;
  }
  host.disk.announce(file);
  await vscode.commands.executeCommand('planwarden.openPlanEditor', vscode.Uri.file(file));
  return `The report is ${vscode.workspace.asRelativePath(file)}.`;
}

/** For the plan editor, where a report's links have no provider to follow them. */
async function openLink(host: Host, plan: unknown, url: string): Promise<void> {
  const place = await host.worker.call('linkedPlace', { document: refOf(await targetDocument(plan)), url });
  if (!place) return void vscode.window.showInformationMessage('This link leads to no file in the workspace.');
  await vscode.commands.executeCommand('vscode.open', vscode.Uri.file(place.file), {
    selection: cursorAt(place.line),
    viewColumn: vscode.ViewColumn.Beside,
  });
}

async function checkPlan(host: Host, problems: AuditProblems, given: unknown): Promise<void> {
  const plan = await targetDocument(given);
  const folder = await chosenFolder();
  const outcome = await problems.collect(
    () =>
      host.inBackground('Checking the plan against the code', 'checkPlanAgainstCode', {
        ...jobFor(folder),
        plan: refOf(plan),
      }),
    ({ findings, root }) => ({
      findings,
      uriOf: (file) => (file === findings[0]?.file ? plan.uri : vscode.Uri.file(path.resolve(root, file))),
      replaces: (uri) => uri.toString() === plan.uri.toString(),
    }),
  );
  if (!outcome) return;
  if (outcome.files === 0) return void tell(host, NO_CODE, outcome);
  if (outcome.findings.length > 0) await showProblems();
  const name = vscode.workspace.asRelativePath(plan.uri);
  const notes = outcome.unmatched.map(({ line, message }) => `${name}:${line}: ${message}`);
  void tell(host, outcome.summary, outcome, notes);
}

async function draftStatefulPlan(host: Host, given: unknown): Promise<void> {
  const job = jobFor(await chosenFolder(given));
  const outcome = await host.inBackground('Reading the code', 'draftStatefulPlan', job);
  if (!outcome) return;
  if (outcome.files === 0) return void tell(host, NO_CODE, outcome);
  await showDraft(host, outcome.markdown);
  void tell(
    host,
    `Drafted from ${counted(outcome.files, 'file')}. The placeholders mark what is yours to decide.`,
    outcome,
  );
}

async function draftStepPlan(host: Host, given: unknown): Promise<void> {
  const draft = await host.worker.call('draftStepPlan', refOf(await targetDocument(given)));
  if (draft) await showDraft(host, draft);
  else void vscode.window.showInformationMessage('This document has no Sovereignty Roadmap with an open step.');
}
