import * as vscode from 'vscode';
import { refOf, targetDocument } from '../core/documents';
import { showDraft } from '../core/editors';
import type { Host } from '../core/host';
import { withoutIcons } from './documents';

export function registerHandOff(host: Host): void {
  host.command('planwarden.handOffWorkstream', async (uri?: unknown, given?: unknown) => {
    const document = await targetDocument(uri);
    const workstream = typeof given === 'string' ? given : await ask(host, document);
    if (workstream !== undefined)
      await showDraft(host, await host.worker.call('handOff', { document: refOf(document), workstream }));
  });
}

async function ask(host: Host, document: vscode.TextDocument): Promise<string | undefined> {
  const workstreams = await host.worker.call('listWorkstreams', refOf(document));
  if (workstreams.length === 0)
    throw new Error(
      'This plan has no workstream yet. Give each a heading under Workstreams, such as "### WS1: Name (deep)".',
    );
  const items = workstreams.map(({ title, facts }) => ({
    label: withoutIcons(title),
    description: withoutIcons(facts),
    title,
  }));
  return (await vscode.window.showQuickPick(items, { placeHolder: 'Which workstream becomes a step plan?' }))?.title;
}
