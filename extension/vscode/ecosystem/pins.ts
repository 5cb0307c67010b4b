import path from 'node:path';
import * as vscode from 'vscode';
import type { FactStatus } from '../../../shared/workflows/ecosystem/pins';
import { counted, listed } from '../../../shared/base/quote';
import { applyAtVersion, rangeOfSpan, refOf, targetDocument } from '../core/documents';
import { type Host, inert } from '../core/host';
import { withoutIcons } from './documents';

const STATES: Readonly<Record<FactStatus['verdict']['state'], { icon: string; word: string }>> = {
  unchanged: { icon: 'check', word: 'unchanged' },
  moved: { icon: 'arrow-right', word: 'moved' },
  changed: { icon: 'warning', word: 'changed' },
  gone: { icon: 'error', word: 'gone' },
  unpinned: { icon: 'circle-large-outline', word: 'not pinned' },
  unknown: { icon: 'question', word: 'out of reach' },
};

export function registerPins(host: Host): void {
  host.command('planwarden.pinFacts', async (uri?: unknown, accepted?: unknown, manner?: unknown) => {
    const places = Array.isArray(accepted) ? accepted.map(String) : [];
    await pin(host, await targetDocument(uri), places, manner === 'as cited');
  });

  host.command('planwarden.recheckFacts', async (uri?: unknown) => {
    const document = await targetDocument(uri);
    const statuses = await host.worker.call('recheckFacts', refOf(document));
    host.analyses.recheckAll();
    if (statuses.some(({ verdict }) => verdict.state !== 'unpinned'))
      void showStatuses(document, statuses).catch(host.logFailure);
    else
      void offer(`No fact of ${path.posix.basename(document.uri.path)} is pinned yet.`, 'Pin Verified Facts', document);
  });
}

async function pin(
  host: Host,
  document: vscode.TextDocument,
  accepted: readonly string[],
  asCited = false,
): Promise<void> {
  const { version } = document;
  const { file, recorded, drifted, unreadable, corrections } = await host.worker.call('pinFacts', {
    document: refOf(document),
    accepted,
    asCited,
  });
  host.disk.announce(file);
  if (corrections.length > 0) {
    if (await applyAtVersion(document, version, corrections, 'Correct line numbers')) return pin(host, document, []);
    throw new Error('The plan changed or cannot be edited, so the line numbers of moved facts were not corrected.');
  }
  host.analyses.recheckAll();
  const message = [
    `Pinned ${counted(recorded, 'place')} in ${path.basename(file)}.`,
    unreadable.length > 0 && `Not found: ${listed(unreadable)}.`,
    drifted.length > 0 && `No longer as pinned, so left for you to check: ${listed(drifted)}.`,
  ]
    .filter(Boolean)
    .join(' ');
  if (drifted.length > 0) void offer(message, 'Pin Those Too', document, drifted);
  else void vscode.window.showInformationMessage(inert(message));
}

async function offer(
  message: string,
  action: string,
  { uri }: vscode.TextDocument,
  accepted: readonly string[] = [],
): Promise<void> {
  if (await vscode.window.showInformationMessage(inert(message), action))
    await vscode.commands.executeCommand('planwarden.pinFacts', uri, accepted);
}

async function showStatuses(document: vscode.TextDocument, statuses: readonly FactStatus[]): Promise<void> {
  const counts = Object.entries(STATES).flatMap(([state, { word }]) => {
    const count = statuses.filter(({ verdict }) => verdict.state === state).length;
    return count > 0 ? `${count} ${word}` : [];
  });
  const items = statuses.flatMap((status, index): (vscode.QuickPickItem & { selection?: vscode.Range })[] => {
    const { claim, place, span, verdict, sharedPlace } = status;
    const { icon, word } = STATES[verdict.state];
    const item = {
      label: `$(${icon}) ${withoutIcons(place)}`,
      description: verdict.state === 'moved' ? `moved to line ${verdict.now?.first}` : word,
      detail: withoutIcons(claim),
      selection: rangeOfSpan(document, span),
    };
    const separator = {
      label: sharedPlace ? 'one place, several facts' : '',
      kind: vscode.QuickPickItemKind.Separator,
    };
    return sharedPlace === statuses[index - 1]?.sharedPlace ? [item] : [separator, item];
  });
  const options = {
    title: `Verified facts: ${counts.join(', ')}`,
    placeHolder: 'Go to a citation',
    matchOnDescription: true,
    matchOnDetail: true,
  };
  const picked = await vscode.window.showQuickPick(items, options);
  if (picked) await vscode.window.showTextDocument(document, { selection: picked.selection });
}
