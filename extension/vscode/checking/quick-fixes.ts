import * as vscode from 'vscode';
import type { Finding, Fix } from '../../../shared/core/types';
import { diagnosticsOf } from '../core/diagnostics';
import { applyAtVersion, MARKDOWN, refOf, targetDocument, toRange } from '../core/documents';
import { select } from '../core/editors';
import type { Host } from '../core/host';

const APPLY_FIX = 'planwarden.applyFix';

/** More than a menu can usefully show, which only a large selection reaches. */
const MAX_FINDINGS = 25;

interface Offer {
  readonly fix: Fix;
  readonly mends: Finding[];
}

export function registerQuickFixes(host: Host): void {
  const provider: vscode.CodeActionProvider = {
    provideCodeActions: (document, range) =>
      quickFixes(host, document, range).catch((error) => void host.logFailure(error)),
  };
  const providedCodeActionKinds = [vscode.CodeActionKind.QuickFix];
  host.own(vscode.languages.registerCodeActionsProvider(MARKDOWN, provider, { providedCodeActionKinds }));
  host.command(APPLY_FIX, (uri: vscode.Uri, version: number, fix: Fix) => applyFix(host, uri, version, fix));
}

async function quickFixes(
  host: Host,
  document: vscode.TextDocument,
  range: vscode.Range,
): Promise<vscode.CodeAction[]> {
  // This is asked at every move of the cursor, in every Markdown file.
  if (!host.analyses.latest(document.uri)?.result.findings.length) return [];
  const { result, root, version } = await host.analyses.current(document);
  const findings = result.findings.filter((finding) => toRange(finding).intersection(range)).slice(0, MAX_FINDINGS);
  if (findings.length === 0) return [];
  const places = findings.map(({ rule, span }) => ({ rule, span }));
  const disabling = await host.worker.call('disableFixes', { document: refOf(document), findings: places });

  const repairs = findings.flatMap((finding) => finding.fixes.map((fix) => ({ fix, mends: [finding] })));
  const offers = merged([...repairs, ...disabling.map((fix) => ({ fix, mends: [] }))]);
  return offers.map(({ fix, mends }) => {
    const action = new vscode.CodeAction(fix.title, vscode.CodeActionKind.QuickFix);
    action.diagnostics = diagnosticsOf(document.uri, { root, result: { path: result.path, findings: mends } });
    action.isPreferred = fix.safe;
    // VS Code would apply an action's own edit even if the file changed on disk while the menu was open.
    action.command = { title: fix.title, command: APPLY_FIX, arguments: [document.uri, version, fix] };
    return action;
  });
}

/** Each fix once. The one that mends most comes first, such as "Insert all missing sections". */
function merged(offers: readonly Offer[]): Offer[] {
  const byFix = new Map<string, Offer>();
  for (const offer of offers) {
    const key = JSON.stringify(offer.fix);
    const known = byFix.get(key);
    if (known) known.mends.push(...offer.mends);
    else byFix.set(key, offer);
  }
  return [...byFix.values()].sort((a, b) => b.mends.length - a.mends.length);
}

async function applyFix(host: Host, uri: vscode.Uri, version: number, { title, edits, command }: Fix): Promise<void> {
  const document = await targetDocument(uri);
  const placeholder = await host.worker.call('firstPlaceholder', edits);
  if (edits.length > 0 && !(await applyAtVersion(document, version, edits, title))) {
    throw new Error('The plan changed, or cannot be edited, so the fix was not applied. Open the quick fix again.');
  }
  const editors = [vscode.window.activeTextEditor, ...vscode.window.visibleTextEditors];
  const editor = editors.find((each) => each?.document === document);
  if (editor && placeholder) select(editor, placeholder);
  if (command) await vscode.commands.executeCommand(command.id, ...command.arguments);
}
