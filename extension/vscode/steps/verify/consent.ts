import * as vscode from 'vscode';
import { counted } from '../../../../shared/base/quote';
import { commandsOf, nameOfStep, visible } from '../../../../shared/checks/criteria/report';
import type { PreparedStep } from '../../../../shared/checks/criteria/types';

const KEY_PREFIX = 'agreedCommands.v1';

/** Asks before a step's commands first run, and again when they differ. The answer is kept outside the workspace. */
export async function agreesToRun(state: vscode.Memento, step: PreparedStep, root: string): Promise<boolean> {
  const commands = commandsOf(step);
  const key = JSON.stringify([KEY_PREFIX, root, step.path, step.id]);
  const agreed = state.get<unknown>(key);
  if (commands.length === 0 || JSON.stringify(agreed) === JSON.stringify(commands)) return true;
  const question = agreed
    ? 'The commands have changed. Run them?'
    : `Run ${counted(commands.length, 'command')} from this plan?`;
  const intro = `${nameOfStep(step)} of ${step.path} runs these in ${root}, with your permissions:`;
  const detail = [intro, '', ...commands.map((command) => `$ ${command}`)].map(visible).join('\n');
  if (!(await vscode.window.showWarningMessage(question, { modal: true, detail }, 'Run'))) return false;
  await state.update(key, commands);
  return true;
}

/** Commands see the disk, so with unsaved files they would verify something other than what the user sees. */
export async function settlesUnsaved(plans: readonly vscode.Uri[]): Promise<boolean> {
  const unsaved = vscode.workspace.textDocuments.filter(
    ({ uri, isDirty }) =>
      isDirty && vscode.workspace.getWorkspaceFolder(uri) && !plans.some((plan) => plan.toString() === uri.toString()),
  );
  if (unsaved.length === 0) return true;
  const choice = await vscode.window.showWarningMessage(
    'The commands will not see unsaved changes.',
    { modal: true, detail: unsaved.map(({ uri }) => visible(vscode.workspace.asRelativePath(uri))).join('\n') },
    'Save and Verify',
    'Verify Anyway',
  );
  if (choice !== 'Save and Verify') return choice !== undefined;
  return (await Promise.all(unsaved.map((document) => document.save()))).every(Boolean);
}
