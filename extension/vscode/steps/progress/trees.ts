import * as vscode from 'vscode';
import { isProgressPath } from '../../../../shared/records/ticks/file';
import { type FileHashes, hashFiles, treeDigest } from '../../../node/git/git';
import { relativePath } from '../../../node/disk/paths';

const REFRESH_DELAY_MS = 1000;

/** Knows what the files of each workspace folder hold, from the first time that somebody asks. */
export class Trees implements vscode.Disposable {
  private readonly known = new Map<string, Promise<FileHashes | undefined>>();
  private readonly outdated = new Set<string>();
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly onChange: () => void) {}

  async digestFor(plan: vscode.Uri): Promise<string | undefined> {
    const root = vscode.workspace.getWorkspaceFolder(plan)?.uri.fsPath;
    if (root === undefined || !vscode.workspace.isTrusted) return undefined;
    if (!this.known.has(root)) this.known.set(root, hashFiles(root));
    const hashes = await this.known.get(root);
    return hashes && treeDigest(hashes, relativePath(root, plan.fsPath));
  }

  noteChange(uri: vscode.Uri): void {
    if (this.known.size === 0 || uri.path.includes('/.git/') || isProgressPath(uri.path)) return;
    const root = vscode.workspace.getWorkspaceFolder(uri)?.uri.fsPath;
    if (root === undefined || !this.known.has(root)) return;
    this.outdated.add(root);
    this.timer ??= setTimeout(() => void this.refresh(), REFRESH_DELAY_MS);
  }

  /** Reads the changed folders again, and that of a plan, and tells the listener if any file differs. */
  async refresh(plan?: vscode.Uri): Promise<void> {
    if (plan) this.noteChange(plan);
    this.dispose();
    const roots = [...this.outdated];
    this.outdated.clear();
    for (const root of roots) {
      const [earlier, later] = [this.known.get(root), hashFiles(root)];
      this.known.set(root, later);
      const [before, after] = await Promise.all([earlier, later]);
      if ((before && treeDigest(before, '')) !== (after && treeDigest(after, ''))) this.onChange();
    }
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }
}
