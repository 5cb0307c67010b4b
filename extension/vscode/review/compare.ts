import path from 'node:path';
import * as vscode from 'vscode';
import { git } from '../../node/git/git';
import { targetDocument } from '../core/documents';
import type { Host } from '../core/host';
import { withoutIcons } from '../ecosystem/documents';
import { reviewStore } from './store';

const MAX_COMMITS = 200;

interface Choice extends vscode.QuickPickItem {
  /** As git names a file in a commit: `HEAD:docs/plan.md`. */
  readonly blob?: string;
  readonly since?: string;
}

const MY_REVIEW: Choice = { label: '$(eye) My last review' };
const OTHER: Choice = { label: '$(git-branch) Another commit, branch or tag…' };

export function registerCompare(host: Host): void {
  host.command('planwarden.compareWith', async (uri?: unknown) => {
    const document = await targetDocument(uri);
    const { fsPath, scheme } = document.uri;
    const [folder, name] = [path.dirname(fsPath), path.basename(fsPath)];
    const commits = vscode.workspace.isTrusted && scheme === 'file' ? await commitsOf(folder, name) : [];
    const { reviewed } = await reviewStore.read(document).catch(() => ({ reviewed: undefined }));
    const choices = [...(reviewed ? [MY_REVIEW] : []), ...commits, ...(commits.length > 0 ? [OTHER] : [])];
    if (choices.length === 0)
      throw new Error(
        'There is nothing to compare with: the plan has not been reviewed, and has no commit that can be read here.',
      );

    let choice = await vscode.window.showQuickPick(choices, {
      placeHolder: 'Mark the changes since…',
      matchOnDescription: true,
    });
    if (choice === OTHER) {
      const since = (await vscode.window.showInputBox({ prompt: 'A commit, branch or tag' }))?.trim();
      choice = since ? { ...OTHER, since, blob: `${since}:./${name}` } : undefined;
    }
    if (!choice) return;
    const { blob, since = '' } = choice;
    reviewStore.compare(
      document,
      blob ? { since, text: await git(folder, ['cat-file', '--end-of-options', 'blob', blob]) } : undefined,
    );
    await vscode.commands.executeCommand('planwarden.openPlanEditor', document.uri);
  });

  host.command('planwarden.markReviewed', async (uri?: unknown) =>
    reviewStore.request(host, await targetDocument(uri), { type: 'markReviewed' }),
  );
}

/** The commits that changed a file, under any of its names. */
async function commitsOf(folder: string, name: string): Promise<Choice[]> {
  const options = ['--follow', '--name-only', '-z', '--diff-filter=d', '--no-show-signature', `-${MAX_COMMITS}`];
  const log = await git(folder, [
    '--literal-pathspecs',
    'log',
    ...options,
    '--format=%x01%h%x00%ar%x00%s',
    '--',
    name,
  ]).catch(() => '');
  return log
    .split('\u0001')
    .slice(1)
    .map((entry) => {
      const [since = '', when, subject = '', file = ''] = entry.split('\0');
      return {
        label: `$(git-commit) ${withoutIcons(subject)}`,
        description: `${since}, ${when}`,
        since,
        blob: `${since}:${file.trim()}`,
      };
    });
}
