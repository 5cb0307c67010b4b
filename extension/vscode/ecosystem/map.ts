import * as vscode from 'vscode';
import type { MapChange } from '../../../shared/workflows/ecosystem/map/into-plan';
import type { EcosystemMap } from '../../../shared/workflows/ecosystem/map/types';
import { listed } from '../../../shared/base/quote';
import { applyAtVersion, refOf } from '../core/documents';
import { showNewMarkdown } from '../core/editors';
import { type Host, inert } from '../core/host';
import { whyLocked } from '../views/read-only';
import { ecosystemPlanIfAny } from './documents';

export function registerMap(host: Host): void {
  host.command('planwarden.mapEcosystem', async (uri?: unknown) => {
    const document = await ecosystemPlanIfAny(host, uri);
    const mapped = await host.inBackground('Mapping the ecosystem', 'mapEcosystem', document && refOf(document));
    if (!mapped) return;
    const { map, markdown } = mapped;
    if (map.repositories.length === 0) throw new Error(map.notes.join(' '));
    if (!document) return void (await showNewMarkdown(markdown));
    const locked = await whyLocked(document);
    if (locked) throw new Error(locked);
    // The author may have typed while the repositories were read.
    const ref = refOf(document);
    const change = await host.worker.call('mapIntoPlan', { document: ref, map });
    if (change.edits.length > 0 && !(await applyAtVersion(document, ref.version, change.edits, 'Map Ecosystem')))
      throw new Error('The plan changed just now, so the map was not put in. Run Map Ecosystem again.');
    reveal(document, change);
    void tell(map, change, markdown);
  });
}

function reveal(document: vscode.TextDocument, { edits }: MapChange): void {
  if (edits.length === 0) return;
  const start = document.positionAt(Math.min(...edits.map((edit) => edit.start)));
  const editor = vscode.window.visibleTextEditors.find((each) => each.document === document);
  editor?.revealRange(new vscode.Range(start, start), vscode.TextEditorRevealType.AtTop);
}

async function tell(map: EcosystemMap, { edits, kept }: MapChange, markdown: string): Promise<void> {
  const differing = map.installed
    .filter(({ state }) => state === 'differs')
    .map(({ name, repository }) => `${name} in ${repository}`);
  const message = [
    edits.length > 0 ? 'The map is in the plan.' : kept.length === 0 && 'The map is up to date.',
    kept.length > 0 && `You have changed these parts of the map, so they were not updated: ${listed(kept)}.`,
    differing.length > 0 && `Installed copies that differ from their source: ${listed(differing)}.`,
    ...map.notes,
  ];
  const actions = kept.length > 0 ? ['Show Fresh Map'] : [];
  if (await vscode.window.showInformationMessage(inert(message.filter(Boolean).join(' ')), ...actions))
    await showNewMarkdown(markdown, vscode.ViewColumn.Beside);
}
