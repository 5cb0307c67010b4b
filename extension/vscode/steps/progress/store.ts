import * as vscode from 'vscode';
import { planPathOf, type Stored } from '../../../../shared/records/ticks/file';
import { withDone, withMoves } from '../../../../shared/records/ticks/ticks';
import type { Address, Move, Tick } from '../../../../shared/records/ticks/types';
import { readProgress, updateProgress } from '../../../node/disk/progress-file';
import { onDidMoveRecords } from '../../core/renames';
import { Trees } from './trees';

/** The ticks of tagged plans. Every method takes the Markdown file that holds the block. */
class ProgressStore {
  private readonly changes = new vscode.EventEmitter<vscode.Uri | undefined>();
  private readonly trees = new Trees(() => this.changes.fire(undefined));

  /** Names the plan whose progress changed, or none if any may have: CVM went on, or evidence became stale. */
  readonly onDidChange = this.changes.event;

  read(plan: vscode.Uri): Promise<Stored> {
    return plan.scheme === 'file' ? readProgress(plan.fsPath) : Promise.resolve({ ticks: [] });
  }

  /** The digest that tells current evidence from stale. Git is asked only if the plan has evidence. */
  async tree(plan: vscode.Uri): Promise<string | undefined> {
    const { ticks } = await this.read(plan);
    return ticks.some(({ evidence }) => evidence) ? this.trees.digestFor(plan) : undefined;
  }

  /** Rejects with a sentence for the user. */
  tick(plan: vscode.Uri, { done, ...address }: Address & { readonly done: boolean }): Promise<void> {
    return this.update(plan, (ticks) => withDone(ticks, address, done, new Date().toISOString()));
  }

  /** To be called after an edit that renamed blocks or reworded criteria. A plan without ticks is left alone. */
  async follow(plan: vscode.Uri, moves: readonly Move[], source?: vscode.Uri): Promise<void> {
    const { ticks: arriving, fault } = await this.read(source ?? plan);
    if (moves.length === 0 || (arriving.length === 0 && !fault)) return;
    await this.update(plan, (ticks) => withMoves(ticks, moves, source ? arriving : ticks));
  }

  async update(plan: vscode.Uri, change: (ticks: readonly Tick[]) => readonly Tick[]): Promise<void> {
    if (plan.scheme !== 'file') {
      throw new Error('The ticks of a step plan are kept in a file beside it. Save the plan on disk first.');
    }
    await updateProgress(plan.fsPath, change);
    this.changes.fire(plan);
  }

  /** After a verification, which has written its evidence by itself and may have seen files that we have not. */
  async noteVerified(plan: vscode.Uri): Promise<void> {
    await this.trees.refresh(plan);
    this.changes.fire(plan);
  }

  /** Starts listening for changes made by others. */
  watch(): vscode.Disposable {
    const onAny = (glob: string, listener: (uri: vscode.Uri) => void): vscode.Disposable => {
      const watcher = vscode.workspace.createFileSystemWatcher(glob);
      for (const event of [watcher.onDidCreate, watcher.onDidChange, watcher.onDidDelete]) event(listener);
      return watcher;
    };
    return vscode.Disposable.from(
      onAny('**/*.progress.json', (uri) => this.changes.fire(uri.with({ path: planPathOf(uri.path) }))),
      onAny('**/.cvm/uplan{,-progress}.json', () => this.changes.fire(undefined)),
      onAny('**/*', (uri) => this.trees.noteChange(uri)),
      onDidMoveRecords((plan) => this.changes.fire(plan)),
      vscode.workspace.onDidGrantWorkspaceTrust(() => this.changes.fire(undefined)),
      this.trees,
    );
  }
}

export const progressStore = new ProgressStore();
