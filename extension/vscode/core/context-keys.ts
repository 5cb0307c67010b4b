import * as vscode from 'vscode';
import { isSkippedAsOld } from '../../../shared/view/protocol/words';
import { activeDocument, onDidChangeActiveDocument } from './documents';
import type { Host } from './host';

/** For `when` clauses: `planwarden.isMarkdown`, `.isPlan`, `.isOldPlan` and `.kind`, in either editor. */
export function registerContextKeys(host: Host): void {
  const known = new Map<string, unknown>();
  const update = (): void => {
    const document = activeDocument();
    const result = document && host.analyses.latest(document.uri)?.result;
    const kind = result?.kind ?? 'none';
    const values = {
      isMarkdown: document?.languageId === 'markdown',
      isPlan: kind !== 'none',
      isOldPlan: result !== undefined && isSkippedAsOld(result),
      kind,
    };
    for (const [name, value] of Object.entries(values)) {
      if (known.get(name) !== value) void vscode.commands.executeCommand('setContext', `planwarden.${name}`, value);
      known.set(name, value);
    }
  };
  host.own(onDidChangeActiveDocument(update), host.analyses.onDidChange(update));
  update();
}
