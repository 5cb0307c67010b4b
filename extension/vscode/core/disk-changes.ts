import path from 'node:path';
import * as vscode from 'vscode';
import { HEAD_FILES, isHeadFile } from '../../node/project-files';

/** Absolute paths. */
export interface DiskChange {
  readonly changed: readonly string[];
  readonly addedOrRemoved: readonly string[];
}

const BATCH_MS = 250;
const NOISE = /[\\/](?:\.git|node_modules)[\\/]/;

/** Watches the workspace, any extra roots and git's heads, and reports changes in batches. */
export class DiskChanges implements vscode.Disposable {
  private readonly emitter = new vscode.EventEmitter<DiskChange>();
  private readonly changed = new Set<string>();
  private readonly addedOrRemoved = new Set<string>();
  private readonly workspaceWatcher = this.watch('**/*');
  private readonly extraWatchers = new Map<string, vscode.Disposable>();
  private timer: NodeJS.Timeout | undefined;

  readonly onDidChange = this.emitter.event;

  watchAlso(roots: readonly string[], gitFolders: readonly string[]): void {
    const heads = gitFolders.flatMap((folder) => HEAD_FILES.map((name) => path.join(folder, name)));
    for (const [place, watcher] of this.extraWatchers) {
      if (roots.includes(place) || heads.includes(place)) continue;
      watcher.dispose();
      this.extraWatchers.delete(place);
    }
    const add = (place: string, folder: string, glob: string): void => {
      if (!this.extraWatchers.has(place))
        this.extraWatchers.set(place, this.watch(new vscode.RelativePattern(vscode.Uri.file(folder), glob)));
    };
    for (const root of roots) add(root, root, '**/*');
    for (const head of heads) add(head, path.dirname(head), path.basename(head));
  }

  /** For a file that we have just written, which should not have to wait for the watcher. */
  announce(file: string): void {
    this.addedOrRemoved.add(file);
    this.flush();
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.watchAlso([], []);
    this.workspaceWatcher.dispose();
    this.emitter.dispose();
  }

  private watch(pattern: vscode.GlobPattern): vscode.Disposable {
    const watcher = vscode.workspace.createFileSystemWatcher(pattern);
    watcher.onDidChange((uri) => this.note(this.changed, uri));
    watcher.onDidCreate((uri) => this.note(this.addedOrRemoved, uri));
    watcher.onDidDelete((uri) => this.note(this.addedOrRemoved, uri));
    return watcher;
  }

  private note(files: Set<string>, uri: vscode.Uri): void {
    if (uri.scheme !== 'file' || (NOISE.test(uri.fsPath) && !isHeadFile(uri.fsPath))) return;
    files.add(uri.fsPath);
    this.timer ??= setTimeout(() => this.flush(), BATCH_MS);
  }

  private flush(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    const change = { changed: [...this.changed], addedOrRemoved: [...this.addedOrRemoved] };
    this.changed.clear();
    this.addedOrRemoved.clear();
    this.emitter.fire(change);
  }
}
