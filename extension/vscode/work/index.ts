import path from 'node:path';
import * as vscode from 'vscode';
import { targetDocument } from '../core/documents';
import { cursorAt } from '../core/editors';
import type { Host } from '../core/host';
import type { PageCommands } from '../views/commands';
import type { WorkWatch } from './watch';

const BEFORE = 'planwarden-before';

/** Registers the commands. `reveal` brings the comparison on screen. */
export function registerWork(host: Host, watch: WorkWatch, reveal: (plan: vscode.Uri) => Promise<void>): void {
  const compare = async (document: vscode.TextDocument, since?: string): Promise<void> => {
    await reveal(document.uri);
    await watch.ask(document, since);
  };
  host.command('planwarden.compareWork', async (uri: unknown) => compare(await targetDocument(uri)));
  host.command('planwarden.compareWorkSince', async (uri: unknown) => {
    const document = await targetDocument(uri);
    const since = await vscode.window.showInputBox({
      title: 'Compare Work with Plan',
      prompt: 'A commit, branch or tag',
      placeHolder: 'main',
    });
    if (since !== undefined) await compare(document, since.trim() || undefined);
  });
  host.own(
    vscode.workspace.registerTextDocumentContentProvider(BEFORE, {
      provideTextDocumentContent({ query }) {
        const { root = '', since = '', path: file = '' } = Object.fromEntries(new URLSearchParams(query));
        return since ? watch.worker.call('textBeforeWork', { root, since, path: file }) : '';
      },
    }),
  );
}

/** The page can have no file opened but one that the comparison names. */
export function workCommands(watch: WorkWatch): PageCommands {
  return {
    openWork: async ({ file, line }) => {
      const { root = '', since = '', files = [], plan } = watch.latest ?? {};
      const compared = files.find((each) => each.path === file);
      const now = vscode.Uri.file(path.resolve(root, file));
      const options = { preview: true, ...(line && { selection: cursorAt(line) }) };
      const isPlan = file === plan || files.some(({ tasks }) => tasks.some((task) => task.file === file));
      if (isPlan && line) return vscode.window.showTextDocument(now, options);
      if (!compared?.actual) return undefined;
      const side = (query: Record<string, string>): vscode.Uri =>
        now.with({ scheme: BEFORE, query: new URLSearchParams(query).toString() });
      const old = side(compared.actual === 'create' ? {} : { root, since, path: compared.from ?? file });
      const exists = await vscode.workspace.fs.stat(now).then(Boolean, () => false);
      const title = `${path.basename(file)} (since ${since.slice(0, 7)})`;
      return vscode.commands.executeCommand('vscode.diff', old, exists ? now : side({}), title, options);
    },
  };
}
