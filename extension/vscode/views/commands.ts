import path from 'node:path';
import * as vscode from 'vscode';
import { ROOT } from '../../../shared/view/protocol/rows';
import type { KeyedPlan } from '../../sync/keyed-plan';
import { rangeOfSpan } from '../core/documents';
import type { ArgumentOf, CommandName } from '../../../shared/view/protocol/commands';

/** What the page was showing when it sent a command, once its earlier edits have been made. */
export interface Shown {
  readonly document: vscode.TextDocument | undefined;
  readonly plan: KeyedPlan | undefined;
}

export type PageCommands = {
  readonly [Name in CommandName]?: (argument: ArgumentOf<Name>, shown: Shown) => unknown;
};

/** The commands of every page. `column` is where the source opens if it is not on screen already. */
export function commonCommands(column: vscode.ViewColumn): PageCommands {
  return {
    reveal: async (target, { document: shown, plan }) => {
      const document = 'file' in target && target.file ? await openPictured(target.file, plan) : shown;
      if (!document) return;
      const selection = rangeOf(target, document, plan);
      const visible = vscode.window.visibleTextEditors.find((editor) => editor.document === document);
      await vscode.window.showTextDocument(document, { viewColumn: visible?.viewColumn ?? column, selection });
    },

    openLink: async (url, { document }) => {
      if (document) await vscode.commands.executeCommand('planwarden.openPlanLink', document.uri, url);
    },

    explainRule: async (rule, { plan }) => {
      const isReported = plan?.view.findings.some((finding) => finding.rule === rule);
      if (isReported) await vscode.commands.executeCommand('planwarden.explainRule', rule);
    },

    review: async (name, { document }) => {
      await vscode.commands.executeCommand(`planwarden.${name}`, document?.uri);
    },

    verifyStep: async ({ key }, { document, plan }) => {
      const row = plan?.rows.get(key);
      if (row?.kind === 'step') await vscode.commands.executeCommand('planwarden.verifyStep', document?.uri, row.name);
    },
  };
}

/** A page can have no file opened but one that the host has drawn for it. */
async function openPictured(file: string, plan: KeyedPlan | undefined): Promise<vscode.TextDocument | undefined> {
  const { root, pictures = [] } = plan?.view ?? {};
  const isPictured = pictures.some(
    (picture) => picture.type === 'graph' && picture.nodes.some((node) => node.file === file),
  );
  return root !== undefined && isPictured ? vscode.workspace.openTextDocument(path.join(root, file)) : undefined;
}

/** A cursor and not a selection, which the next key would replace. */
function rangeOf(
  target: ArgumentOf<'reveal'>,
  document: vscode.TextDocument,
  plan: KeyedPlan | undefined,
): vscode.Range | undefined {
  if ('line' in target) {
    const { lineNumber, firstNonWhitespaceCharacterIndex: column } = document.lineAt(
      Math.min(target.line, document.lineCount) - 1,
    );
    return new vscode.Range(lineNumber, column, lineNumber, column);
  }
  if ('key' in target && target.key === ROOT) return undefined;
  const span = 'key' in target ? plan?.spanOfRow(target.key) : plan?.spanOfFinding(target.finding);
  return span && rangeOfSpan(document, { start: span.start, end: span.start });
}
