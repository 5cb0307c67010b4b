import * as vscode from 'vscode';
import { activeDocument } from '../core/documents';
import { showDraft, showNewMarkdown } from '../core/editors';
import type { Host } from '../core/host';
import { TEMPLATES } from '../../../shared/core/kinds';

export function registerNewPlan(host: Host): void {
  host.command('planwarden.newPlan', async (given: unknown) => {
    const kind = TEMPLATES.find(({ id }) => id === given)?.id ?? (await ask());
    if (!kind) return;
    const text = await host.worker.call('template', { kind, near: activeDocument()?.uri.fsPath });
    await showDraft(host, text);
  });

  // A copy, so that the walkthrough's reader can edit it freely.
  host.command('planwarden.openSample', async () => {
    const sample = vscode.Uri.joinPath(host.context.extensionUri, 'media/walkthrough/sample.md');
    const text = new TextDecoder().decode(await vscode.workspace.fs.readFile(sample));
    const hasNeighbour = vscode.window.tabGroups.activeTabGroup.tabs.length > 0;
    await showNewMarkdown(text, hasNeighbour ? vscode.ViewColumn.Beside : vscode.ViewColumn.Active);
  });
}

async function ask(): Promise<string | undefined> {
  const items = TEMPLATES.map(({ id, label, purpose }) => ({ template: id, label, detail: purpose }));
  return (await vscode.window.showQuickPick(items, { placeHolder: 'Which kind of plan?' }))?.template;
}
