import * as vscode from 'vscode';
import { applyAtVersion, isCheckable, MARKDOWN, rangeOfSpan, refOf, targetDocument } from '../core/documents';
import type { Host } from '../core/host';

const FIX_ALL = vscode.CodeActionKind.SourceFixAll.append('planwarden');
const TITLE = 'Apply all safe Planwarden fixes';

export function registerFixAll(host: Host): void {
  const provider: vscode.CodeActionProvider = {
    // Only on request, as when saving: the light bulb asks at every move of the cursor.
    provideCodeActions: (document, _range, { only }) =>
      only?.intersects(FIX_ALL) ? fixAllActions(host, document).catch((error) => void host.logFailure(error)) : [],
  };
  host.own(vscode.languages.registerCodeActionsProvider(MARKDOWN, provider, { providedCodeActionKinds: [FIX_ALL] }));

  host.command('planwarden.fixAll', async (uri: unknown) => {
    const document = await targetDocument(uri);
    const ref = refOf(document);
    const edits = await host.worker.call('fixAll', ref);
    if (edits.length === 0) void vscode.window.showInformationMessage('Nothing in this plan has a safe fix.');
    else if (!(await applyAtVersion(document, ref.version, edits, TITLE))) {
      throw new Error('The plan changed, or cannot be edited, so nothing was fixed. Try again.');
    }
  });
}

async function fixAllActions(host: Host, document: vscode.TextDocument): Promise<vscode.CodeAction[]> {
  if (!isCheckable(document)) return [];
  const ref = refOf(document);
  const edits = await host.worker.call('fixAll', ref);
  if (edits.length === 0 || document.version !== ref.version) return [];
  const action = new vscode.CodeAction(TITLE, FIX_ALL);
  action.edit = new vscode.WorkspaceEdit();
  for (const edit of edits) action.edit.replace(document.uri, rangeOfSpan(document, edit), edit.text);
  return [action];
}
