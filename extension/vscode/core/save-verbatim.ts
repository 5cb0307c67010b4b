import path from 'node:path';
import * as vscode from 'vscode';
import { activeDocument } from './documents';
import { inert } from './host';

const SAVE_FRONT_EDITOR = 'workbench.action.files.saveWithoutFormatting';

/**
 * Saves a document that the user did not ask to save, so no save action may rewrite it. VS Code can skip those actions
 * only for the editor in front. Any other document stays unsaved if they would change it, and the user is told.
 * Skipping the actions also skips every listener, so `prepare` is called instead, and can call the save off.
 */
export async function saveVerbatim(document: vscode.TextDocument, prepare: () => Promise<boolean>): Promise<void> {
  if (!(await prepare())) return;
  if (activeDocument() === document) return vscode.commands.executeCommand(SAVE_FRONT_EDITOR);
  const { version } = document;
  if (await wouldBeRewritten(document))
    offerToSave(document, prepare).catch((error: Error) => vscode.window.showWarningMessage(inert(error.message)));
  else if (document.version === version) await document.save();
}

async function wouldBeRewritten(document: vscode.TextDocument): Promise<boolean> {
  const settings = vscode.workspace.getConfiguration(undefined, document);
  const text = document.getText();
  return Boolean(
    (settings.get('files.trimTrailingWhitespace') && /[ \t]$/m.test(text)) ||
    (settings.get('files.insertFinalNewline') && !text.endsWith('\n')) ||
    (settings.get('files.trimFinalNewlines') && /\n\r?\n$/.test(text)) ||
    (settings.get('editor.formatOnSave') && (await hasFormatting(document))) ||
    (await hasCodeAction(document, settings.get('editor.codeActionsOnSave') ?? {})),
  );
}

async function hasFormatting({ uri }: vscode.TextDocument): Promise<boolean> {
  const settings = vscode.workspace.getConfiguration('editor', { uri, languageId: 'markdown' });
  const options = { tabSize: settings.get('tabSize'), insertSpaces: settings.get('insertSpaces') };
  const edits = await vscode.commands.executeCommand<unknown[] | undefined>(
    'vscode.executeFormatDocumentProvider',
    uri,
    options,
  );
  return Boolean(edits?.length);
}

/** The setting is a list of kinds, or says for each kind when it runs. */
async function hasCodeAction(
  { uri, lineCount }: vscode.TextDocument,
  setting: string[] | Record<string, unknown>,
): Promise<boolean> {
  const kinds = Array.isArray(setting)
    ? setting
    : Object.keys(setting).filter((kind) => setting[kind] && setting[kind] !== 'never');
  for (const kind of kinds) {
    const actions = await vscode.commands.executeCommand<unknown[] | undefined>(
      'vscode.executeCodeActionProvider',
      uri,
      new vscode.Range(0, 0, lineCount, 0),
      kind,
    );
    if (actions?.length) return true;
  }
  return false;
}

/** The answer may come long after the document was saved or closed. */
async function offerToSave(document: vscode.TextDocument, prepare: () => Promise<boolean>): Promise<void> {
  const name = inert(path.posix.basename(document.uri.path));
  const message = `${name} is not saved yet, because your save actions would change other lines of it.`;
  if (!(await vscode.window.showInformationMessage(message, 'Save Without Formatting')) || !document.isDirty) return;
  await vscode.window.showTextDocument(document, { preview: false });
  if ((await prepare()) && activeDocument() === document) await vscode.commands.executeCommand(SAVE_FRONT_EDITOR);
}
