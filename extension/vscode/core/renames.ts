import * as vscode from 'vscode';
import { isMarkdownPath } from '../../../shared/base/paths';
import { commentsPathOf } from '../../../shared/records/comments/file';
import { pinsPathOf } from '../../../shared/records/pins/file';
import { progressPathOf } from '../../../shared/records/ticks/file';
import { moveSidecar } from '../../node/disk/sidecar-file';
import { movePins } from '../../node/ecosystem/pin-file';
import { type Host, inert } from './host';

/** One for each file that is stored beside a plan. It resolves to whether there was such a file. */
const MOVERS: readonly ((from: string, to: string) => Promise<boolean>)[] = [
  (from, to) => moveSidecar(progressPathOf(from), progressPathOf(to), 'ticks'),
  (from, to) => moveSidecar(commentsPathOf(from), commentsPathOf(to), 'comments'),
  movePins,
];

const moved = new vscode.EventEmitter<vscode.Uri>();
let moving: Promise<void> = Promise.resolve();

/** Names a plan whose files have just come along to its new name. */
export const onDidMoveRecords = moved.event;

export function followRenames(host: Host): void {
  host.own(
    vscode.workspace.onDidRenameFiles(({ files }) => {
      for (const { oldUri, newUri } of files) void moveRecords(oldUri, newUri);
    }),
    onDidMoveRecords((plan) => host.disk.announce(pinsPathOf(plan.fsPath))),
  );
}

/** Takes along all that is stored beside a plan. One file that cannot move holds up no other. Asking twice does no harm. */
export function moveRecords(from: vscode.Uri, to: vscode.Uri): Promise<void> {
  if (from.scheme !== 'file' || to.scheme !== 'file' || !isMarkdownPath(from.path)) return moving;
  const warn = (error: Error): void => void vscode.window.showWarningMessage(inert(error.message));
  moving = moving.then(async () => {
    const outcomes = await Promise.all(MOVERS.map((move) => move(from.fsPath, to.fsPath).catch(warn)));
    if (outcomes.includes(true)) moved.fire(to);
  });
  return moving;
}
