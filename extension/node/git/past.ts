import path from 'node:path';
import { baseName } from '../../../shared/base/paths';
import type { FileChange, Past } from '../../../shared/core/history';
import type { Workspace } from '../../../shared/core/types';
import { realLocation, relativePath } from '../disk/paths';
import { isBlobOf } from './blob';
import { type Difference, NO_DIFFERENCE } from './difference';
import type { Commit } from './log';
import type { Repository } from './repository';

const MAX_FILES_COMPARED = 200;
const CHANGES: Readonly<Record<string, FileChange['change']>> = { D: 'deleted', R: 'renamed' };

/** The path by which a checkout knows a file of the workspace at `root`. */
export const pathIn = ({ top }: Repository, root: string, file: string): string =>
  relativePath(top, realLocation(path.resolve(root, file))).normalize();

/** A commit of the plan as a workspace sees it. Without one it is `fallback`, or else the latest commit. */
export class CommitInWorkspace implements Past {
  readonly isExact: boolean;
  private readonly changes = new Map<string, FileChange | undefined>();
  private readonly innerPaths = new Map<string, string>();
  private committed: Difference | undefined;
  private uncommitted: readonly string[] | undefined;

  /** `root` is where the workspace really lies. */
  constructor(
    private readonly repository: Repository,
    private readonly root: string,
    private readonly workspace: Workspace,
    private readonly commit: Commit | undefined,
    private readonly fallback?: string,
  ) {
    this.isExact = commit !== undefined;
  }

  changeOf(file: string): FileChange | undefined {
    if (!this.changes.has(file)) this.changes.set(file, this.compare(file));
    return this.changes.get(file);
  }

  changeWithPlan(file: string): FileChange | undefined {
    if (!this.commit) return undefined;
    const inner = this.inner(file);
    const changes = this.repository.changesIn(this.commit);
    const entry = changes.fateOf(inner);
    if (entry) return { change: CHANGES[entry.status] ?? 'edited' };
    return changes.adds(inner) ? { change: 'added' } : undefined;
  }

  read(file: string): string | undefined {
    const blob = this.blobOf(this.inner(file));
    return blob && this.repository.read([blob])[0];
  }

  filesEndingWith(tail: string): readonly string[] {
    const name = baseName(tail);
    const candidates = new Set([
      ...(this.repository.files()?.filesNamed(name) ?? []),
      ...this.committedChanges().pathsNamed(name),
    ]);
    return [...candidates]
      .filter((inner) => `/${inner}`.endsWith(`/${tail}`) && this.blobOf(inner))
      .map((inner) => this.outer(inner));
  }

  private compare(file: string): FileChange | undefined {
    const inner = this.inner(file);
    const stat = this.workspace.stat(file);
    if (stat === 'unknown' || stat === 'folder' || inner.startsWith('../')) return undefined;
    const blob = this.blobOf(inner);
    if (stat === 'file') {
      if (!blob) return { change: 'added' };
      const text = this.workspace.read(file);
      const isEdited =
        text === undefined ? this.committedChanges().oldBlobOf(inner) : !this.repository.stores(text, blob);
      return isEdited ? { change: 'edited' } : undefined;
    }
    // A sparse checkout leaves files out.
    if (!blob || this.workspace.isIgnored(file)) return undefined;
    const entry = this.committedChanges().fateOf(inner);
    const committed = this.outer(entry?.to ?? inner);
    const to = this.workspace.stat(committed) === 'file' ? committed : this.uncommittedCopyOf(entry?.to ?? inner);
    return to ? { change: 'renamed', to } : { change: 'deleted' };
  }

  /** Where a file has been moved since the latest commit: the one new file with its content. */
  private uncommittedCopyOf(inner: string): string | undefined {
    const files = this.repository.files();
    const blob = files?.blobOf(inner);
    if (!blob) return undefined;
    const folder = relativePath(this.repository.top, this.root);
    this.uncommitted ??= this.workspace.files()?.filter((file) => !files?.blobOf(folder ? `${folder}/${file}` : file));
    const copies = (this.uncommitted ?? [])
      .filter((file) => path.extname(file) === path.extname(inner))
      .slice(0, MAX_FILES_COMPARED)
      .filter((file) => {
        const text = this.workspace.read(file);
        return text?.trim() && isBlobOf(text, blob);
      });
    return copies.length === 1 ? copies[0] : undefined;
  }

  private blobOf(inner: string): string | undefined {
    const changes = this.committedChanges();
    return changes.adds(inner) ? undefined : (changes.oldBlobOf(inner) ?? this.repository.files()?.blobOf(inner));
  }

  private committedChanges(): Difference {
    const id = this.commit?.id ?? this.fallback;
    return (this.committed ??= id ? this.repository.changesSince(id) : NO_DIFFERENCE);
  }

  private inner(file: string): string {
    const inner = this.innerPaths.get(file) ?? pathIn(this.repository, this.root, file);
    this.innerPaths.set(file, inner);
    return inner;
  }

  private outer(inner: string): string {
    return relativePath(this.root, path.join(this.repository.top, inner));
  }
}
