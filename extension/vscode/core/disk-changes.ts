import * as vscode from 'vscode';

/** Absolute paths. */
export interface DiskChange {
  readonly changed: readonly string[];
  readonly addedOrRemoved: readonly string[];
}

const BATCH_MS = 250;
const NOISE = /[\\/](?:\.git|node_modules)[\\/]/;

/** Watches the workspace and any extra roots, and reports changes in batches. */
export class DiskChanges implements vscode.Disposable {
  private readonly emitter = new vscode.EventEmitter<DiskChange>();
  private readonly changed = new Set<string>();
  private readonly addedOrRemoved = new Set<string>();
  private readonly workspaceWatcher = this.watch('**/*');
  private readonly extraWatchers = new Map<string, vscode.Disposable>();
  private timer: NodeJS.Timeout | undefined;

  readonly onDidChange = this.emitter.event;

  watchAlso(roots: readonly string[]): void {
    for (const [root, watcher] of this.extraWatchers) {
      if (roots.includes(root)) continue;
      watcher.dispose();
      this.extraWatchers.delete(root);
    }
    for (const root of roots) {
      if (!this.extraWatchers.has(root))
        this.extraWatchers.set(root, this.watch(new vscode.RelativePattern(vscode.Uri.file(root), '**/*')));
    }
  }

  /** For a file that we have just written, which should not have to wait for the watcher. */
  announce(file: string): void {
    this.addedOrRemoved.add(file);
    this.flush();
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.watchAlso([]);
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
    if (uri.scheme !== 'file' || NOISE.test(uri.fsPath)) return;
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
