import * as vscode from 'vscode';
import { KIND_WORDS, TDDAB_WORDS } from '../../../shared/view/protocol/words';
import type { TemplateKind } from '../../../shared/engine/templates';
import { activeDocument } from '../core/documents';
import { showDraft, showNewMarkdown } from '../core/editors';
import type { Host } from '../core/host';

const { stateful, audit, ecosystem, step } = KIND_WORDS;
const TEMPLATES: Readonly<Record<TemplateKind, typeof step>> = { stateful, audit, ecosystem, step, tddab: TDDAB_WORDS };

const isTemplate = (value: unknown): value is TemplateKind =>
  typeof value === 'string' && Object.hasOwn(TEMPLATES, value);

export function registerNewPlan(host: Host): void {
  host.command('planwarden.newPlan', async (given: unknown) => {
    const kind = isTemplate(given) ? given : await ask();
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

async function ask(): Promise<TemplateKind | undefined> {
  const items = Object.entries(TEMPLATES).map(([kind, { label, purpose }]) => ({
    template: kind as TemplateKind,
    label,
    detail: purpose,
  }));
  return (await vscode.window.showQuickPick(items, { placeHolder: 'Which kind of plan?' }))?.template;
}
