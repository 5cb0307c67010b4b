import * as vscode from 'vscode';
import type { Fix } from '../../../shared/core/types';
import type { SourceFinding } from '../../../shared/code/audit/types';
import { applyAtVersion, refOf, toRange } from '../core/documents';
import type { Host } from '../core/host';
import { type AuditProblems, diagnosticOf } from './problems';

const SILENCE = 'planwarden.silencePlanFinding';

/** The quick fixes that write the comment which silences a finding of Check Plan Against Code. */
export function registerSilencingInPlans(host: Host, problems: AuditProblems): void {
  const provider: vscode.CodeActionProvider = {
    async provideCodeActions(document, range) {
      const findings = problems.in(document.uri).filter((finding) => toRange(finding).intersection(range));
      return (await Promise.all(findings.map((finding) => actionsFor(host, document, finding)))).flat();
    },
  };
  const providedCodeActionKinds = [vscode.CodeActionKind.QuickFix];
  host.own(
    vscode.languages.registerCodeActionsProvider({ language: 'markdown' }, provider, { providedCodeActionKinds }),
  );

  host.command(SILENCE, async (uri: vscode.Uri, version: number, { title, edits }: Fix) => {
    const document = await vscode.workspace.openTextDocument(uri);
    if (!(await applyAtVersion(document, version, edits, title)))
      throw new Error('The plan changed, or cannot be edited, so no comment was added. Open the quick fix again.');
    const findings = problems.in(uri);
    const places = findings.map((finding) => ({
      rule: finding.rule,
      offset: document.offsetAt(toRange(finding).start),
    }));
    const silenced = await host.worker.call('areSilenced', { plan: refOf(document), places });
    problems.remove((finding) => silenced[findings.indexOf(finding)] === true);
  });
}

async function actionsFor(
  host: Host,
  document: vscode.TextDocument,
  finding: SourceFinding,
): Promise<vscode.CodeAction[]> {
  const { uri, version } = document;
  const { start, end } = toRange(finding);
  const span = { start: document.offsetAt(start), end: document.offsetAt(end) };
  const fixes = await host.worker.call('silencingFixes', { plan: refOf(document), rule: finding.rule, span });
  return fixes.map((fix) => {
    const action = new vscode.CodeAction(fix.title, vscode.CodeActionKind.QuickFix);
    action.diagnostics = [diagnosticOf(finding)];
    action.command = { title: fix.title, command: SILENCE, arguments: [uri, version, fix] };
    return action;
  });
}
