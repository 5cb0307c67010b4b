import * as vscode from 'vscode';

/** The part of the built-in Git extension's API that is needed here. */
interface GitExtension {
  readonly enabled: boolean;
  getAPI(version: 1): { getRepository(uri: vscode.Uri): { readonly inputBox: { value: string } } | null };
}

/** Puts a message into Source Control. Which files go into the commit, and whether it is made, stays the user's choice. */
export async function prepareCommit(root: string, message: string): Promise<void> {
  const git = await vscode.extensions.getExtension<GitExtension>('vscode.git')?.activate();
  const repository = git?.enabled ? git.getAPI(1).getRepository(vscode.Uri.file(root)) : undefined;
  if (!repository) {
    await vscode.env.clipboard.writeText(message);
    void vscode.window.showInformationMessage('No git repository is open, so the commit message was copied instead.');
    return;
  }
  const typed = repository.inputBox.value.trim();
  if (!typed.includes(message)) repository.inputBox.value = typed ? `${message}\n\n${typed}` : message;
  await vscode.commands.executeCommand('workbench.view.scm');
}
