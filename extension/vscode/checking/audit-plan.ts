import * as vscode from 'vscode';
import { kindLabel, skippedLine, tally } from '../../../shared/view/protocol/words';
import { problemsIn } from '../core/diagnostics';
import { isCheckable, targetDocument } from '../core/documents';
import { showProblems } from '../core/editors';
import { type Host, inert } from '../core/host';
import { lookAgain } from './second-look';
import { SET_KIND } from './set-kind';

export const AUDIT_PLAN = 'planwarden.auditCurrentPlan';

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
    void vscode.window.showInformationMessage(inert([summary, ...result.skipped.map(skippedLine)].join(' ')));
  });
}

async function offerKinds(uri: vscode.Uri, reason: string): Promise<void> {
  const message = inert(`This file was not checked, because ${reason}.`);
  if (await vscode.window.showInformationMessage(message, 'Set Plan Kind')) {
    await vscode.commands.executeCommand(SET_KIND, uri);
  }
}
