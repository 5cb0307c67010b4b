import * as vscode from 'vscode';
import { Backups } from '../../sync/backups';
import { targetDocument } from '../core/documents';
import type { Host } from '../core/host';
import { approve } from '../review/hand-over';
import { mergeOutsideChanges } from './outside-changes';
import { PlanPage } from './plan-page';

const VIEW_TYPE = 'planwarden.planEditor';
const BACKUPS_KEY = 'planEditor.unsavedText';

export function register(host: Host): void {
  mergeOutsideChanges(host);
  const { workspaceState } = host.context;
  const backups = new Backups(
    {
      read: () => workspaceState.get(BACKUPS_KEY),
      write: (value) => void workspaceState.update(BACKUPS_KEY, value).then(undefined, host.logFailure),
    },
    (message) => void vscode.window.showWarningMessage(message),
  );
  const provider: vscode.CustomTextEditorProvider = {
    resolveCustomTextEditor(document, panel) {
      const commands = { approve: (id: string) => approve(host, document, id) };
      const page = new PlanPage(host, panel, {
        bundle: 'editor',
        title: 'Plan editor',
        backups,
        showsFacts: true,
        commands,
      });
      page.show(document);
    },
  };

  host.own(
    vscode.window.registerCustomEditorProvider(VIEW_TYPE, provider, {
      // A page that is torn down whenever its tab is hidden could lose the edit that hiding it commits.
      webviewOptions: { retainContextWhenHidden: true, enableFindWidget: true },
      supportsMultipleEditorsPerDocument: true,
    }),
    vscode.workspace.onDidRenameFiles(({ files }) => {
      for (const { oldUri, newUri } of files) backups.rename(oldUri.toString(), newUri.toString());
    }),
    { dispose: () => backups.flush() },
  );
  host.command('planwarden.openPlanEditor', (uri?: unknown) => openWith(uri, VIEW_TYPE));
  host.command('planwarden.openSource', (uri?: unknown) => openWith(uri, 'default'));
}

async function openWith(target: unknown, viewType: string): Promise<void> {
  const { uri, isUntitled } = await targetDocument(target);
  // VS Code throws an untitled document's text away when its tab is replaced by another kind of editor.
  const file = isUntitled ? await saveOnRequest(uri) : uri;
  if (file) await vscode.commands.executeCommand('vscode.openWith', file, viewType);
}

async function saveOnRequest(untitled: vscode.Uri): Promise<vscode.Uri | undefined> {
  const choice = await vscode.window.showInformationMessage('Save this plan as a file first.', 'Save and Open');
  return choice ? vscode.workspace.save(untitled) : undefined;
}
