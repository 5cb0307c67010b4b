import { randomBytes } from 'node:crypto';
import path from 'node:path';
import * as vscode from 'vscode';
import { THIS_FILE, type Bookkeeping, type ChangeOutcome } from '../../../shared/view/types';
import type { Analyser, DocumentPort } from '../../sync/ports';
import { DocumentQueue } from '../../sync/queue';
import type { DocumentRef } from '../../worker/messages';
import { refOf } from '../core/documents';
import { inert, type Host } from '../core/host';
import { reviewStore } from '../review/store';
import { progressStore } from '../steps/progress/store';
import { tickWithWarning } from '../steps/progress/tick';
import { applyChange } from './apply';
import { fileOf } from './outside-changes';
import { whyLocked } from './read-only';

const queues = new WeakMap<vscode.TextDocument, DocumentQueue>();

/** The one queue that all views of a document share. */
export function queueFor(host: Host, document: vscode.TextDocument): DocumentQueue {
  let queue = queues.get(document);
  if (!queue) {
    const keyPrefix = `${randomBytes(3).toString('base64url')}:`;
    queue = new DocumentQueue(portFor(host, document), analyserFor(host, document), keyPrefix, host.logFailure);
    queues.set(document, queue);
  }
  return queue;
}

function portFor(host: Host, document: vscode.TextDocument): DocumentPort {
  const { uri } = document;
  const file = fileOf(host, document);
  file.isShownAsPlan = true;
  return {
    version: () => document.version,
    text: () => document.getText(),
    isDirty: () => document.isDirty,
    isEditedSince: (version) => file.sync.isEditedSince(version),
    describe: async () => ({
      uri: uri.toString(),
      name: path.posix.basename(uri.path),
      locked: await whyLocked(document),
    }),
    apply: (change, label) => applyChange(document, change, label),
    save: async () => void (await document.save()),
    saveVerbatim: () => file.saveVerbatim(),
    record: (progress) => record(host, uri, progress),
    review: (request) => reviewStore.request(host, document, request),
    runCommand: ({ id, arguments: args }) =>
      void vscode.commands.executeCommand(id, ...args).then(undefined, host.logFailure),
  };
}

function analyserFor({ worker }: Host, document: vscode.TextDocument): Analyser {
  const withText = (text: string): DocumentRef => ({ ...refOf(document), text });
  return {
    async view(text) {
      const [stored, tree, review] = await Promise.all([
        progressStore.read(document.uri),
        progressStore.tree(document.uri),
        reviewStore.source(document),
      ]);
      return worker.call('planView', { document: withText(text), stored, tree, review }).catch((error: Error) => {
        throw new Error(`This file cannot be shown as a plan: ${error.message}`);
      });
    },
    change: async (text, change) => openOthers(await worker.call('planChange', { document: withText(text), change })),
  };
}

/** A plan's other files must be open before the edit, which may not wait for anything. */
async function openOthers(outcome: ChangeOutcome): Promise<ChangeOutcome> {
  for (const other of 'refusal' in outcome ? [] : (outcome.others ?? [])) {
    const locked = await whyLocked(await vscode.workspace.openTextDocument(other.path));
    if (locked) return { refusal: `${path.basename(other.path)} would have to change too. ${locked}` };
  }
  return outcome;
}

async function record(host: Host, uri: vscode.Uri, { tick, moves = [] }: Bookkeeping): Promise<void> {
  if (tick) await tickWithWarning(host, uri, tick);
  try {
    for (const file of moves)
      await progressStore.follow(file.path === THIS_FILE ? uri : vscode.Uri.file(file.path), file.moves);
  } catch (error) {
    // The edit itself has been made, so its intent must not be rejected.
    void vscode.window.showWarningMessage(
      inert(`The plan was changed, but its ticks could not follow. ${(error as Error).message}`),
    );
  }
}
