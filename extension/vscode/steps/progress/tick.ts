import * as vscode from 'vscode';
import { addressKey } from '../../../../shared/records/ticks/ticks';
import type { Address, Tick } from '../../../../shared/records/ticks/types';
import { refOf } from '../../core/documents';
import { type Host, inert } from '../../core/host';
import { progressStore } from './store';

/** A tick by hand. Over a failed run or precondition it is made all the same, since its intent may not wait, and can be taken back. */
export async function tickWithWarning(
  host: Host,
  plan: vscode.Uri,
  tick: Address & { readonly done: boolean },
): Promise<void> {
  const stored = await progressStore.read(plan);
  await progressStore.tick(plan, tick);
  if (!tick.done) return;
  const warn = async (): Promise<void> => {
    const document = refOf(await vscode.workspace.openTextDocument(plan));
    const objections = await host.worker.call('objectionsToTick', { document, stored, address: tick });
    if (objections.length === 0) return;
    if (!(await vscode.window.showWarningMessage(inert(`Ticked by hand. ${objections.join(' ')}`), 'Undo Tick')))
      return;
    const isThere = (other: Tick): boolean => addressKey(other) === addressKey(tick);
    await progressStore.update(plan, (ticks) =>
      ticks.flatMap((each) => (isThere(each) && !each.evidence ? stored.ticks.filter(isThere) : each)),
    );
  };
  warn().catch(host.logFailure);
}
