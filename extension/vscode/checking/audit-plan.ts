import * as vscode from 'vscode';
import { isSkippedAsOld, kindLabel, skippedLine, tally } from '../../../shared/view/protocol/words';
import { problemsIn } from '../core/diagnostics';
import { isCheckable, targetDocument } from '../core/documents';
import { showProblems } from '../core/editors';
import { type Host, inert } from '../core/host';
import { lookAgain } from './second-look';
import { SET_KIND } from './set-kind';

export const AUDIT_PLAN = 'planwarden.auditCurrentPlan';
export const CHECK_OLD_PLAN = 'planwarden.checkOldPlan';

export function registerAuditPlan(host: Host): void {
  host.command(AUDIT_PLAN, async (uri: unknown) => {
    const document = await targetDocument(uri);
    await lookAgain(host);
    const { result, refusal } = await host.analyses.current(document);
    if (refusal) return void vscode.window.showWarningMessage(`This file was not checked, because ${result.reason}.`);
    if (result.kind === 'none') return void offerKinds(document.uri, result.reason);
    const problems = isCheckable(document) ? problemsIn(document.uri) : result.findings;
    if (problems.length > 0) await showProblems();
    const summary = `${kindLabel(result)}: ${tally(problems, result.skipped)}.`;
    void tell(document.uri, inert([summary, ...result.skipped.map(skippedLine)].join(' ')), isSkippedAsOld(result));
  });
  host.command(CHECK_OLD_PLAN, async (given: unknown) => {
    const { uri } = await targetDocument(given);
    await host.worker.call('checkEvenIfOld', uri.toString());
    await vscode.commands.executeCommand(AUDIT_PLAN, uri);
  });
}

async function tell(uri: vscode.Uri, message: string, isOld: boolean): Promise<void> {
  if (await vscode.window.showInformationMessage(message, ...(isOld ? ['Check Anyway'] : []))) {
    await vscode.commands.executeCommand(CHECK_OLD_PLAN, uri);
  }
}

async function offerKinds(uri: vscode.Uri, reason: string): Promise<void> {
  const message = inert(`This file was not checked, because ${reason}.`);
  if (await vscode.window.showInformationMessage(message, 'Set Plan Kind')) {
    await vscode.commands.executeCommand(SET_KIND, uri);
  }
}
