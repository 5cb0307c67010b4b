import path from 'node:path';
import * as vscode from 'vscode';
import type { Remark } from '../../../shared/workflows/compile';
import { counted } from '../../../shared/base/quote';
import { refOf, targetDocument } from '../core/documents';
import { cursorAt } from '../core/editors';
import { type Host, inert } from '../core/host';

/** The two ways to give a plan to whoever carries it out. */
export function registerHandOver(host: Host): void {
  host.command('planwarden.copyStep', async (uri?: unknown, stepId?: unknown) => {
    const choice = { id: typeof stepId === 'string' ? stepId : undefined };
    const { id, prompt, isTask } = await host.worker.call('stepForAgent', {
      document: refOf(await targetDocument(uri)),
      choice,
    });
    await vscode.env.clipboard.writeText(prompt);
    void vscode.window.showInformationMessage(
      inert(isTask ? `Copied task ${id} with the plan's goal.` : `Copied step ${id} with the plan's mission.`),
    );
  });

  host.command('planwarden.compileForCvm', async (uri?: unknown) => {
    const document = await targetDocument(uri);
    const { root, compiled, written } = await host.worker.call('compileForCvm', refOf(document));
    if (!compiled.uplan || !written) {
      if ('refusals' in compiled) void tellOfRefusal(root, compiled.refusals);
      return;
    }
    const warnings = [
      ...(written.warning ? [written.warning] : []),
      ...compiled.warnings.map(({ message }) => message),
      ...(document.isDirty ? ['Save the plan too, since CVM refers to its lines.'] : []),
    ];
    const done = `Compiled ${counted(compiled.uplan.blocks.length, 'step')} to ${vscode.workspace.asRelativePath(written.file)}.`;
    const show = warnings.length > 0 ? vscode.window.showWarningMessage : vscode.window.showInformationMessage;
    void show(inert([done, ...warnings].join(' ')));
  });
}

async function tellOfRefusal(root: string, [first, ...others]: readonly Remark[]): Promise<void> {
  if (!first) return;
  const more = others.length > 0 ? ` (${others.length} more in Problems)` : '';
  const message = `Not compiled. ${first.path}, line ${first.line}: ${first.message}${more}`;
  if (!(await vscode.window.showErrorMessage(inert(message), 'Go to Line'))) return;
  const selection = cursorAt(first.line, first.column);
  await vscode.window.showTextDocument(vscode.Uri.file(path.resolve(root, first.path)), { selection });
}
