import * as vscode from 'vscode';
import { activeDocument, onDidChangeActiveDocument } from './documents';
import type { Host } from './host';

/** For `when` clauses: `planwarden.isMarkdown`, `planwarden.isPlan` and `planwarden.kind`, in either editor. */
export function registerContextKeys(host: Host): void {
  const known = new Map<string, unknown>();
  const update = (): void => {
    const document = activeDocument();
    const kind = (document && host.analyses.latest(document.uri)?.result.kind) ?? 'none';
    const values = { isMarkdown: document?.languageId === 'markdown', isPlan: kind !== 'none', kind };
    for (const [name, value] of Object.entries(values)) {
      if (known.get(name) !== value) void vscode.commands.executeCommand('setContext', `planwarden.${name}`, value);
      known.set(name, value);
    }
  };
  host.own(onDidChangeActiveDocument(update), host.analyses.onDidChange(update));
  update();
}
