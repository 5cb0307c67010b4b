import * as vscode from 'vscode';
import type { Audited, AuditJob } from '../../worker/services/audit';
import { type Host, inert } from '../core/host';
import { foldersOnDisk, unsavedTexts } from '../core/workspace';

/** The folder that a command was called on, or else a workspace folder. Throws if the user dismisses the choice. */
export async function chosenFolder(given?: unknown): Promise<string> {
  if (given instanceof vscode.Uri && given.scheme === 'file') return given.fsPath;
  const folders = foldersOnDisk();
  if (folders.length === 0) throw new Error('Open the folder that holds the code first.');
  const folder =
    folders.length === 1
      ? folders[0]
      : await vscode.window.showWorkspaceFolderPick({ placeHolder: 'Which folder holds the code?' });
  if (!folder) throw new vscode.CancellationError();
  return folder.uri.fsPath;
}

export function jobFor(folder: string): AuditJob {
  return { folder, unsaved: unsavedTexts() };
}

export const NO_CODE = 'No TypeScript or JavaScript was found to audit.';

/** Shows a run's outcome. What it could not read or check, and any further notes, go to the log. */
export async function tell(
  host: Host,
  summary: string,
  { failures }: Audited,
  notes: readonly string[] = [],
): Promise<void> {
  for (const failure of failures) host.log.warn(failure);
  for (const note of notes) host.log.info(note);
  const choice = await (failures.length > 0
    ? vscode.window.showWarningMessage(inert(`${summary} The audit is incomplete: ${failures[0]}`), 'Show Log')
    : vscode.window.showInformationMessage(inert(summary), ...(notes.length > 0 ? ['Show What Was Not Checked'] : [])));
  if (choice) host.log.show();
}
