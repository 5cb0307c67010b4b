import * as vscode from 'vscode';
import { activeDocument, onDidChangeActiveDocument } from '../core/documents';
import type { Host } from '../core/host';

/** Checks the open plans again against the disk as it is now. */
export async function lookAgain(host: Host): Promise<void> {
  host.analyses.recheck(await host.worker.call('forgetDisk', undefined));
}

/**
 * A watcher can miss a change: in an excluded folder, or on Linux below folders that were made in one go. That would
 * leave a false alarm standing, so a complaint about another file is checked again when the user comes back to it.
 */
export function registerSecondLook(host: Host): void {
  let inFront: vscode.TextDocument | undefined;
  const onReturn = (): void => {
    const document = vscode.window.state.focused ? activeDocument() : undefined;
    if (document === inFront) return;
    inFront = document;
    const findings = (document && host.analyses.latest(document.uri)?.result.findings) ?? [];
    if (findings.some(({ rule }) => rule.startsWith('workspace/'))) lookAgain(host).catch(host.logFailure);
  };
  host.own(onDidChangeActiveDocument(onReturn), vscode.window.onDidChangeWindowState(onReturn));
}
