import * as vscode from 'vscode';
import { isSkippedAsOld, kindLabel, skippedLine, tally, worstOf } from '../../../shared/view/protocol/words';
import type { Current } from '../core/analyses';
import { problemsIn } from '../core/diagnostics';
import { activeDocument, onDidChangeActiveDocument } from '../core/documents';
import type { Host } from '../core/host';
import { AUDIT_PLAN, CHECK_OLD_PLAN } from './audit-plan';
import { SET_KIND } from './set-kind';

interface Status {
  readonly icon: string;
  readonly text: string;
  readonly explanation: string;
}

/** Shown for every Markdown file, so that one that is not checked never looks like one that is clean. */
export function registerStatusItem(host: Host): void {
  const item = vscode.window.createStatusBarItem('planwarden.status', vscode.StatusBarAlignment.Right, 101);
  item.name = 'Planwarden';
  item.command = AUDIT_PLAN;
  const update = (): void => {
    const document = activeDocument();
    if (document?.languageId !== 'markdown') return item.hide();
    const current = host.analyses.latest(document.uri);
    const { icon, text, explanation } = statusOf(document.uri, current);
    item.text = `$(${icon}) ${text}`;
    item.accessibilityInformation = { label: `Planwarden: ${text}`, role: 'button' };
    item.tooltip = tooltipOf(explanation, current !== undefined && isSkippedAsOld(current.result));
    item.show();
  };
  host.own(
    item,
    onDidChangeActiveDocument(update),
    host.analyses.onDidChange(update),
    vscode.languages.onDidChangeDiagnostics(update),
  );
  update();
}

function statusOf(uri: vscode.Uri, current: Current | undefined): Status {
  if (!current) {
    return { icon: 'circle-large', text: 'Not checked yet', explanation: 'Planwarden has no result for this file.' };
  }
  const { result, refusal } = current;
  if (result.kind === 'none') {
    const explanation = `Planwarden does not check this file, because ${result.reason}.`;
    return { icon: refusal ? 'warning' : 'circle-slash', text: 'Not checked as a plan', explanation };
  }
  const problems = problemsIn(uri);
  const label = kindLabel(result);
  const { skipped } = result;
  return {
    icon: worstOf(problems) ?? (skipped.length > 0 ? 'question' : 'pass'),
    text: `${label}: ${tally(problems, skipped)}`,
    explanation: [`Planwarden checks this file because ${result.reason}.`, ...skipped.map(skippedLine)].join('\n'),
  };
}

function tooltipOf(explanation: string, isOld: boolean): vscode.MarkdownString {
  const tooltip = new vscode.MarkdownString().appendText(explanation);
  tooltip.appendMarkdown(`\n\n[Audit Plan](command:${AUDIT_PLAN}) · [Set Plan Kind](command:${SET_KIND})`);
  if (isOld) tooltip.appendMarkdown(` · [Check Anyway](command:${CHECK_OLD_PLAN})`);
  tooltip.isTrusted = { enabledCommands: [AUDIT_PLAN, CHECK_OLD_PLAN, SET_KIND] };
  return tooltip;
}
