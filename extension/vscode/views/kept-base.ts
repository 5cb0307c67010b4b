import { createHash } from 'node:crypto';
import * as vscode from 'vscode';
import type { Host } from '../core/host';

export interface Base {
  readonly text: string;
  readonly time: number | undefined;
}

const FORMAT = 1;

/** The text that an unsaved document started from, in the extension's own storage, for merging after a reload. */
export class KeptBase {
  private readonly uri: vscode.Uri;
  private written: string | undefined;
  private tail: Promise<void> = Promise.resolve();

  constructor(
    private readonly host: Host,
    document: vscode.Uri,
  ) {
    // Workspace storage moves to another folder while a reloaded window's former host is still running.
    const workspace = vscode.workspace.workspaceFile ?? vscode.workspace.workspaceFolders?.[0]?.uri;
    const name = createHash('sha256').update(`${workspace?.toString()} ${document.toString()}`).digest('hex');
    this.uri = vscode.Uri.joinPath(host.context.globalStorageUri, 'merge-bases', `${name}.json`);
  }

  async read(): Promise<Base | undefined> {
    try {
      const stored = JSON.parse(new TextDecoder().decode(await vscode.workspace.fs.readFile(this.uri)));
      if (stored.version !== FORMAT || typeof stored.text !== 'string') return undefined;
      return { text: stored.text, time: typeof stored.time === 'number' ? stored.time : undefined };
    } catch {
      return undefined;
    }
  }

  write(base: Base | undefined): void {
    if (base?.text === this.written) return;
    this.written = base?.text;
    const { fs } = vscode.workspace;
    const store = (): Thenable<void> =>
      base ? fs.writeFile(this.uri, Buffer.from(JSON.stringify({ version: FORMAT, ...base }))) : fs.delete(this.uri);
    this.tail = this.tail.then(store).catch(this.host.logFailure);
  }
}
