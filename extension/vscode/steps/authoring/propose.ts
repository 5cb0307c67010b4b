import * as vscode from 'vscode';
import type { PlanChange } from '../../../../shared/methods/step/authoring';
import type { Operation } from '../../../worker/services/steps/authoring';
import { rangeOfSpan, refOf } from '../../core/documents';
import type { Host } from '../../core/host';
import { locator } from '../../core/workspace';
import { moveRecords } from '../../core/renames';
import { progressStore } from '../progress/store';

const ATTEMPTS = 3;
const METADATA = { label: 'Change steps', needsConfirmation: false };

export interface Proposed {
  readonly change: PlanChange;
  /** Made for the documents as they are now, so it must be applied before anything else is awaited. */
  readonly edit: vscode.WorkspaceEdit;
  uriOf(path: string): vscode.Uri;
  moveTicks(): Promise<void>;
}

/** Works out a change to all files of a plan. A refusal is thrown. */
export async function propose(host: Host, document: vscode.TextDocument, operation: Operation): Promise<Proposed> {
  const asked = refOf(document);
  for (let attempt = 0; attempt < ATTEMPTS && document.version === asked.version; attempt++) {
    const { change, root, ownPath, texts } = await host.worker.call('changeSteps', { document: asked, operation });
    if ('refusal' in change) throw new Error(change.refusal);
    const uriOf = locator(document.uri, root, ownPath);
    const files = await Promise.all(
      texts.map(async (file) => ({ ...file, open: await vscode.workspace.openTextDocument(uriOf(file.path)) })),
    );
    // The editor evens out mixed line ends, and may hold typing that the worker has not heard of.
    const unlike = files.filter(({ open, text }) => open.getText() !== text);
    if (unlike.length === 0) {
      const edit = toEdit(change, new Map(files.map(({ path, open }) => [path, open])), uriOf);
      return { change, edit, uriOf, moveTicks: () => moveTicks(change, uriOf) };
    }
    await Promise.all(unlike.map(({ open }) => host.worker.call('check', refOf(open))));
  }
  throw new Error('The plan changed meanwhile, so it was left as it is. Try again.');
}

function toEdit(
  { files, created = [], renamed }: PlanChange,
  documents: ReadonlyMap<string, vscode.TextDocument>,
  uriOf: Proposed['uriOf'],
): vscode.WorkspaceEdit {
  const edit = new vscode.WorkspaceEdit();
  for (const { path, text } of created) edit.createFile(uriOf(path), { contents: Buffer.from(text) }, METADATA);
  for (const { path, edits } of files) {
    const document = documents.get(path) as vscode.TextDocument;
    for (const each of edits) edit.replace(document.uri, rangeOfSpan(document, each), each.text, METADATA);
  }
  if (renamed) edit.renameFile(uriOf(renamed.from), uriOf(renamed.to), {}, METADATA);
  return edit;
}

async function moveTicks({ progress, renamed }: PlanChange, uriOf: Proposed['uriOf']): Promise<void> {
  if (renamed) await moveRecords(uriOf(renamed.from), uriOf(renamed.to));
  for (const { path, moves, source } of progress) {
    await progressStore.follow(uriOf(path), moves, source === undefined ? undefined : uriOf(source));
  }
}
