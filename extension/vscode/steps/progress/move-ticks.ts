import * as vscode from 'vscode';
import { addressKey, withDone } from '../../../../shared/records/ticks/ticks';
import type { Address } from '../../../../shared/records/ticks/types';
import { activeDocument, applyAtVersion } from '../../core/documents';
import type { Host } from '../../core/host';
import { marksOf } from './marks';
import { progressStore } from './store';

/** The fix of `progress/ticked-box`. Without an address it moves every `[x]` among the file's criteria. */
export function registerMoveTicks(host: Host): void {
  host.command('planwarden.moveTicks', async ({ path, address }: { path: string; address?: Address }) => {
    const document = documentWithPath(host, path);
    const { version } = document;
    const ticked = (await marksOf(host, document))
      .flatMap(({ criteria }) => criteria)
      .filter((each) => each.tickedBox !== undefined && (!address || addressKey(each.address) === addressKey(address)));
    const time = new Date().toISOString();
    // Stored first, so that no failure loses a tick. A recorded failure stays, as it did beside the `[x]`.
    await progressStore.update(document.uri, (ticks) =>
      ticked.filter(({ done }) => done).reduce((sofar, each) => withDone(sofar, each.address, true, time), ticks),
    );
    const edits = ticked.map(({ tickedBox: start = 0 }) => ({ start, end: start + 1, text: ' ' }));
    if (!(await applyAtVersion(document, version, edits, 'Move ticks'))) {
      throw new Error('The ticks are saved, but the plan changed or cannot be edited, so its boxes were not cleared.');
    }
  });
}

/** A rule knows only the path from its root, which two workspace folders may share. */
function documentWithPath(host: Host, path: string): vscode.TextDocument {
  const matches = vscode.workspace.textDocuments.filter(({ uri }) => host.analyses.latest(uri)?.result.path === path);
  const document = matches.length === 1 ? matches[0] : matches.find((each) => each === activeDocument());
  if (!document) throw new Error(`Open ${path} first.`);
  return document;
}
