import * as vscode from 'vscode';
import type { CheckResult, Kind } from '../../../shared/core/types';
import { applyAtVersion, refOf, targetDocument } from '../core/documents';
import { type Host, inert } from '../core/host';
import { TRAITS } from '../../../shared/core/kinds';

export const SET_KIND = 'planwarden.setPlanKind';

type Choice = Kind | 'auto';

const CHOICES: Readonly<Record<Choice, { readonly label: string; readonly purpose: string }>> = {
  ...TRAITS,
  auto: { label: 'Detect automatically', purpose: 'Take the kind out of the front matter' },
};

const isChoice = (value: unknown): value is Choice => typeof value === 'string' && Object.hasOwn(CHOICES, value);

export function registerSetKind(host: Host): void {
  host.command(SET_KIND, async (uri: unknown, given: unknown) => {
    const document = await targetDocument(uri);
    const choice = isChoice(given) ? given : await ask((await host.analyses.current(document)).result);
    if (!choice) return;

    const kind = choice === 'auto' ? undefined : choice;
    const ref = refOf(document);
    const edits = await host.worker.call('declareKind', { document: ref, kind });
    if (edits.length > 0 && !(await applyAtVersion(document, ref.version, edits, 'Set plan kind'))) {
      throw new Error('The plan changed, or cannot be edited, so its kind was not set. Try again.');
    }
    const { result } = await host.analyses.current(document);
    if (kind && result.kind !== kind) {
      void vscode.window.showWarningMessage(inert(`The kind has no effect on this file, because ${result.reason}.`));
    }
  });
}

async function ask({ kind, suggests, reason }: CheckResult): Promise<Choice | undefined> {
  const noteOn = (choice: string): string | undefined => {
    if (choice === kind) return `current: ${reason}`;
    return suggests.some((method) => method === choice) ? 'suits its subject' : undefined;
  };
  const items = Object.entries(CHOICES).map(([choice, { label, purpose }]) => ({
    choice: choice as Choice,
    label,
    description: noteOn(choice),
    detail: purpose,
  }));
  const placeHolder = 'Check this file as… (the choice is written in its front matter)';
  return (await vscode.window.showQuickPick(items, { placeHolder }))?.choice;
}
