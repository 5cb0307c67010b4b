import type * as vscode from 'vscode';
import { select } from '../checking/select';
import { activeDocument, isCheckable, showNewMarkdown, targetDocument } from '../core/documents';
import type { Host } from '../core/host';

/** For commands that also work without a plan. */
export async function ecosystemPlanIfAny(host: Host, uri: unknown): Promise<vscode.TextDocument | undefined> {
  const document = uri === undefined ? activeDocument() : await targetDocument(uri);
  if (!document || !isCheckable(document)) return undefined;
  return (await host.analyses.current(document)).result.kind === 'ecosystem' ? document : undefined;
}

/** Opens untitled, with the first placeholder selected. */
export async function showDraft(host: Host, text: string): Promise<void> {
  const editor = await showNewMarkdown(text);
  const placeholder = await host.worker.call('firstPlaceholder', [
    { start: 0, end: 0, text: editor.document.getText() },
  ]);
  if (placeholder) select(editor, placeholder);
}

/** Quick picks draw `$(name)` as an icon. */
export const withoutIcons = (text: string): string => text.replaceAll('$(', '\\$(');
