import { setTimeout as delay } from 'node:timers/promises';
import * as vscode from 'vscode';
import type { Cause } from '../../sync/disk';
import { isCheckable } from '../core/documents';
import type { Host } from '../core/host';
import { PlanFile } from './plan-file';

/** The watcher misses files outside the workspace, excluded ones and the targets of links. */
const POLL_MS = 1000;
/** VS Code waits 1.5 seconds before a save, and stops calling a listener that keeps overrunning. */
const SAVE_PATIENCE_MS = 1400;
const TASK = /^[\s>]*(?:[-*+]|\d+[.)])\s+\[[ xX]\]/m;

const files = new WeakMap<vscode.TextDocument, PlanFile>();

export function fileOf(host: Host, document: vscode.TextDocument): PlanFile {
  const file = files.get(document) ?? new PlanFile(host, document);
  files.set(document, file);
  return file;
}

/** Keeps what other programs write to a plan with unsaved edits, whichever editor has it open. */
export function mergeOutsideChanges(host: Host): void {
  const { workspace } = vscode;
  const track = (document: vscode.TextDocument): void => void (isCheckable(document) && fileOf(host, document));
  const planFile = (document: vscode.TextDocument): PlanFile | undefined => {
    const file = files.get(document);
    if (!file || document.isUntitled) return undefined;
    const kind = host.analyses.latest(document.uri)?.result.kind ?? 'none';
    return file.isShownAsPlan || kind !== 'none' || TASK.test(document.getText()) ? file : undefined;
  };
  const catchUp = (document: vscode.TextDocument): void =>
    void planFile(document)?.sync.catchUp().catch(host.logFailure);
  const unsaved = (): vscode.TextDocument[] => workspace.textDocuments.filter(({ isDirty }) => isDirty);

  workspace.textDocuments.forEach(track);
  const poll = setInterval(() => unsaved().forEach(catchUp), POLL_MS);
  host.own(
    { dispose: () => clearInterval(poll) },
    workspace.onDidOpenTextDocument(track),
    workspace.onDidCloseTextDocument((document) => document.isDirty || files.get(document)?.keepBase(undefined)),
    workspace.onDidChangeTextDocument(({ document, contentChanges, reason }) => {
      files.get(document)?.sync.changed(causeOf(reason));
      if (contentChanges.length === 0 && document.isDirty) catchUp(document);
    }),
    workspace.onWillSaveTextDocument((event) => {
      const reminds = event.reason === vscode.TextDocumentSaveReason.Manual;
      const prepared = planFile(event.document)?.prepareSave({ reminds }).catch(host.logFailure);
      if (prepared) event.waitUntil(Promise.race([prepared, delay(SAVE_PATIENCE_MS)]));
    }),
    workspace.onDidSaveTextDocument((document) => {
      files.get(document)?.saved().catch(host.logFailure);
      catchUp(document);
    }),
    host.disk.onDidChange(({ changed, addedOrRemoved }) => {
      const isTouched = ({ uri }: vscode.TextDocument): boolean =>
        changed.includes(uri.fsPath) || addedOrRemoved.includes(uri.fsPath);
      unsaved().filter(isTouched).forEach(catchUp);
    }),
  );
}

function causeOf(reason: vscode.TextDocumentChangeReason | undefined): Cause {
  if (reason === vscode.TextDocumentChangeReason.Undo) return 'undo';
  return reason === vscode.TextDocumentChangeReason.Redo ? 'redo' : 'edit';
}
