import * as vscode from 'vscode';
import type { TemplateKind } from '../../../shared/templates';
import { activeDocument, showNewMarkdown } from '../core/documents';
import type { Host } from '../core/host';
import { select } from './select';
import { KIND_WORDS, TDDAB_WORDS } from './words';

const { stateful, audit, ecosystem, step } = KIND_WORDS;
const TEMPLATES: Readonly<Record<TemplateKind, typeof step>> = { stateful, audit, ecosystem, step, tddab: TDDAB_WORDS };

const isTemplate = (value: unknown): value is TemplateKind =>
  typeof value === 'string' && Object.hasOwn(TEMPLATES, value);

export function registerNewPlan(host: Host): void {
  host.command('planwarden.newPlan', async (given: unknown) => {
    const kind = isTemplate(given) ? given : await ask();
    if (!kind) return;
    const text = await host.worker.call('template', { kind, near: activeDocument()?.uri.fsPath });
    const editor = await showNewMarkdown(text);
    const placeholder = await host.worker.call('firstPlaceholder', [
      { start: 0, end: 0, text: editor.document.getText() },
    ]);
    if (placeholder) select(editor, placeholder);
  });

  // A copy, so that the walkthrough's reader can edit it freely.
  host.command('planwarden.openSample', async () => {
    const sample = vscode.Uri.joinPath(host.context.extensionUri, 'media/walkthrough/sample.md');
    await showNewMarkdown(
      new TextDecoder().decode(await vscode.workspace.fs.readFile(sample)),
      vscode.ViewColumn.Beside,
    );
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
