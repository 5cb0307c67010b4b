import * as vscode from 'vscode';
import { silencingComment } from '../../../shared/workflows/audit-report/silence';
import type { Edit } from '../../../shared/document/model';
import type { SourceFinding } from '../../../shared/code/audit/types';
import { applyAtVersion, toRange } from '../core/documents';
import type { Host } from '../core/host';
import { type AuditProblems, diagnosticOf } from './problems';
import { SCRIPT_EXTENSIONS } from '../../../shared/base/extensions';

const SILENCE = 'planwarden.silenceSourceFinding';
const AUDITED: vscode.DocumentSelector = { scheme: 'file', pattern: `**/*.{${SCRIPT_EXTENSIONS.join()},html,htm}` };

const titleOf = ({ rule }: SourceFinding): string => `Disable ${rule} for this line`;

/** The quick fix that writes the comment which silences a finding in code. */
export function registerSilencing(host: Host, problems: AuditProblems): void {
  const provider: vscode.CodeActionProvider = {
    provideCodeActions: (document, range) =>
      problems
        .in(document.uri)
        .filter((finding) => toRange(finding).intersection(range) && editFor(document, finding))
        .map((finding) => actionFor(document, finding)),
  };
  const providedCodeActionKinds = [vscode.CodeActionKind.QuickFix];
  host.own(vscode.languages.registerCodeActionsProvider(AUDITED, provider, { providedCodeActionKinds }));

  host.command(SILENCE, async (uri: vscode.Uri, version: number, finding: SourceFinding) => {
    const document = await vscode.workspace.openTextDocument(uri);
    const edit = document.version === version ? editFor(document, finding) : undefined;
    if (!edit || !(await applyAtVersion(document, version, [edit], titleOf(finding))))
      throw new Error('The file changed, or cannot be edited, so no comment was added. Open the quick fix again.');
    const silenced = finding.line + (edit.text.endsWith('\n') ? 1 : 0);
    problems.remove(({ file, rule, line }) => file === finding.file && rule === finding.rule && line === silenced);
  });
}

function actionFor({ uri, version }: vscode.TextDocument, finding: SourceFinding): vscode.CodeAction {
  const action = new vscode.CodeAction(titleOf(finding), vscode.CodeActionKind.QuickFix);
  action.diagnostics = [diagnosticOf(finding)];
  action.command = { title: action.title, command: SILENCE, arguments: [uri, version, finding] };
  return action;
}

function editFor(document: vscode.TextDocument, { rule, line, column }: SourceFinding): Edit | undefined {
  const above = line > 1 ? document.lineAt(line - 2).text : '';
  const comment = silencingComment(rule, column, document.lineAt(line - 1).text, above);
  if (!comment) return undefined;
  const offset = document.offsetAt(new vscode.Position(line - 1, comment.column - 1));
  return { start: offset, end: offset, text: comment.text };
}
