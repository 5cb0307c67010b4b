import * as vscode from 'vscode';
import type { Brief, BriefKind } from '../../../shared/workflows/ecosystem/briefs';
import { refOf, targetDocument } from '../core/documents';
import { type Host, inert } from '../core/host';
import { ecosystemPlanIfAny, withoutIcons } from './documents';
import { reader } from './reader';

const COMMANDS: Readonly<Record<BriefKind, string>> = {
  explore: 'planwarden.writeExploreBrief',
  plan: 'planwarden.writePlanBrief',
  advisor: 'planwarden.writeAdvisorBrief',
};

export function registerBriefs(host: Host): void {
  for (const [kind, command] of Object.entries(COMMANDS) as [BriefKind, string][]) {
    host.command(command, async (uri?: unknown, workstream?: unknown) => {
      const document = kind === 'explore' ? await ecosystemPlanIfAny(host, uri) : await targetDocument(uri);
      const request = {
        kind,
        document: document && refOf(document),
        workstream: typeof workstream === 'string' ? workstream : undefined,
      };
      const briefs = await host.inBackground('Writing the brief', 'writeBriefs', request);
      if (briefs?.length === 0) throw new Error('Open the folders to explore first.');
      const brief = briefs && (await choose(briefs));
      if (brief) await offerBrief(brief, 'Give this brief to an agent in a fresh conversation.');
    });
  }
}

async function choose(briefs: readonly Brief[]): Promise<Brief | undefined> {
  if (briefs.length === 1) return briefs[0];
  const items = briefs.map((brief) => ({ label: withoutIcons(brief.title), brief }));
  return (await vscode.window.showQuickPick(items, { placeHolder: 'Which brief? Each is for an agent of its own.' }))
    ?.brief;
}

/** The clipboard changes only if the user asks. */
export async function offerBrief({ title, text }: Brief, message: string): Promise<void> {
  await reader.show(`Brief: ${title}`, text);
  void vscode.window
    .showInformationMessage(inert(message), 'Copy Brief')
    .then((choice) => (choice ? vscode.env.clipboard.writeText(text) : undefined));
}
