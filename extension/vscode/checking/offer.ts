import * as vscode from 'vscode';
import type { PlanKind } from '../../../shared/core/types';
import { MARKDOWN } from '../core/documents';
import type { Host } from '../core/host';
import { SET_KIND } from './set-kind';
import { TRAITS } from '../../../shared/core/kinds';

const DISMISS = 'planwarden.dismissOffer';
const SETTING = 'planwarden.offerMethods';

/** One line above an ordinary plan whose subject suits a method. It is no diagnostic, since nothing is wrong. */
export function registerOffer(host: Host): void {
  const changed = new vscode.EventEmitter<void>();
  const { workspaceState } = host.context;
  const dismissalKey = (uri: vscode.Uri): string => `offerDismissed:${uri.toString()}`;
  const offerFor = (uri: vscode.Uri): PlanKind | undefined => {
    const isWanted = vscode.workspace.getConfiguration(undefined, uri).get(SETTING);
    if (!isWanted || workspaceState.get(dismissalKey(uri))) return undefined;
    return host.analyses.latest(uri)?.result.suggests[0];
  };

  const shown = new Map<string, PlanKind | undefined>();
  const provider: vscode.CodeLensProvider = {
    onDidChangeCodeLenses: changed.event,
    provideCodeLenses({ uri }) {
      const method = offerFor(uri);
      shown.set(uri.toString(), method);
      return method ? lensesFor(uri, method) : [];
    },
  };

  host.command(DISMISS, async (uri: vscode.Uri) => {
    await workspaceState.update(dismissalKey(uri), true);
    changed.fire();
  });
  host.own(
    changed,
    vscode.languages.registerCodeLensProvider(MARKDOWN, provider),
    host.analyses.onDidChange((uri) => shown.get(uri.toString()) !== offerFor(uri) && changed.fire()),
    vscode.workspace.onDidChangeConfiguration((event) => event.affectsConfiguration(SETTING) && changed.fire()),
    vscode.workspace.onDidCloseTextDocument(({ uri, isUntitled }) => {
      shown.delete(uri.toString());
      // The next untitled file gets the same name.
      if (isUntitled) void workspaceState.update(dismissalKey(uri), undefined);
    }),
  );
}

function lensesFor(uri: vscode.Uri, method: PlanKind): vscode.CodeLens[] {
  const { label, purpose, offer = label } = TRAITS[method];
  const tooltip = `${purpose}. Adds "planwarden: ${method}" to the front matter.`;
  return [
    { title: offer, tooltip, command: SET_KIND, arguments: [uri, method] },
    { title: 'Dismiss', tooltip: 'Hide this offer. The file is not changed.', command: DISMISS, arguments: [uri] },
  ].map((command) => new vscode.CodeLens(new vscode.Range(0, 0, 0, 0), command));
}
