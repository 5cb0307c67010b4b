import * as vscode from 'vscode';
import type { Operation } from '../../../worker/services/steps/authoring';
import { refOf, targetDocument } from '../../core/documents';
import { select } from '../../core/editors';
import { type Host, inert } from '../../core/host';
import { cursorIn } from '../places';
import { propose, type Proposed } from './propose';

export function registerAuthoring(host: Host): void {
  host.command('planwarden.addStep', async (uri?: unknown, given?: unknown) => {
    const document = await targetDocument(uri);
    const title = typeof given === 'string' ? given : await askTitle('Add Step');
    if (title) await showAdded(await apply(host, document, { op: 'add', title, offset: cursorIn(document) }));
  });

  host.command('planwarden.splitStep', async (uri?: unknown) => {
    const document = await targetDocument(uri);
    const operation = await askSplit(host, document);
    if (operation) await showAdded(await apply(host, document, operation));
  });

  host.command('planwarden.renumberSteps', async (uri?: unknown) => {
    const { change } = await apply(host, await targetDocument(uri), { op: 'renumber' });
    if (change.files.length === 0) void vscode.window.showInformationMessage('The steps are in order already.');
  });

  host.command('planwarden.splitIntoFiles', async (uri?: unknown) => {
    const document = await targetDocument(uri);
    if (document.uri.scheme !== 'file') throw new Error('Save the plan in an open folder first.');
    const { change, uriOf } = await apply(host, document, { op: 'splitIntoFiles' });
    const index = change.renamed ? await vscode.workspace.openTextDocument(uriOf(change.renamed.to)) : document;
    // The parts are on disk already, and an index that still held their blocks would repeat them.
    await index.save();
    const name = vscode.workspace.asRelativePath(index.uri);
    void vscode.window.showInformationMessage(
      inert(`${name} now lists ${change.created?.length} files, one for each step.`),
    );
  });
}

async function apply(host: Host, document: vscode.TextDocument, operation: Operation): Promise<Proposed> {
  const proposed = await propose(host, document, operation);
  if (proposed.change.files.length === 0) return proposed;
  if (!(await vscode.workspace.applyEdit(proposed.edit, { isRefactoring: true }))) {
    throw new Error('The plan changed meanwhile, or cannot be edited. Try again.');
  }
  await proposed.moveTicks();
  return proposed;
}

async function askTitle(title: string): Promise<string | undefined> {
  const answer = await vscode.window.showInputBox({
    title,
    prompt: 'The title of the new step, which also gives it its id',
    placeHolder: 'Drop the old table',
    validateInput: (text) => (text.trim() ? undefined : 'A step needs a title.'),
  });
  return answer?.trim();
}

async function askSplit(host: Host, document: vscode.TextDocument): Promise<Operation | undefined> {
  const asked = refOf(document);
  const offset = cursorIn(document) ?? -1;
  const step = await host.worker.call('stepLists', { document: asked, offset });
  if (!step) throw new Error('Put the cursor in the step to split.');
  if (step.work.length < 2) throw new Error('A step needs at least two actions to be split.');
  const title = `Split ${step.id}`;
  const toItems = (labels: readonly string[]): { label: string; index: number }[] =>
    labels.map((label, index) => ({ label, index }));
  const first = await vscode.window.showQuickPick(toItems(step.work).slice(1), {
    title,
    placeHolder: 'The first action of the new step',
  });
  const criteria =
    first &&
    (await vscode.window.showQuickPick(toItems(step.criteria), {
      title,
      placeHolder: "The criteria that move to the new step; the plan's checks are repeated there anyway",
      canPickMany: true,
    }));
  const name = criteria && (await askTitle(title));
  if (!first || !criteria || !name) return undefined;
  if (document.version !== asked.version)
    throw new Error('The plan changed meanwhile, so nothing was split. Try again.');
  return {
    op: 'split',
    offset,
    split: { title: name, from: first.index, criteria: criteria.map(({ index }) => index) },
  };
}

/** Selects the new step's first placeholder, so that typing replaces it. */
async function showAdded({ change, uriOf }: Proposed): Promise<void> {
  const opener = `<block id="${change.added}">`;
  const file = change.files.find(({ edits }) => edits.some(({ text }) => text.includes(opener)));
  if (!file) return;
  const editor = await vscode.window.showTextDocument(uriOf(file.path));
  const text = editor.document.getText();
  const start = text.indexOf('[TODO: ', text.indexOf(opener));
  if (start >= 0) select(editor, { start, end: text.indexOf(']', start) + 1 });
}
