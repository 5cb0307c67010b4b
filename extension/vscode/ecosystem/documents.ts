import type * as vscode from 'vscode';
import { activeDocument, isCheckable, targetDocument } from '../core/documents';
import type { Host } from '../core/host';

/** For commands that also work without a plan. */
export async function ecosystemPlanIfAny(host: Host, uri: unknown): Promise<vscode.TextDocument | undefined> {
  const document = uri === undefined ? activeDocument() : await targetDocument(uri);
  if (!document || !isCheckable(document)) return undefined;
  return (await host.analyses.current(document)).result.kind === 'ecosystem' ? document : undefined;
}

/** Quick picks draw `$(name)` as an icon. */
export const withoutIcons = (text: string): string => text.replaceAll('$(', '\\$(');
