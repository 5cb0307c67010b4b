import { createHash } from 'node:crypto';
import path from 'node:path';
import { baseName } from '../../../shared/base/paths';
import type { FileChange, Past } from '../../../shared/core/history';
import type { Workspace } from '../../../shared/core/types';
import { realLocation, relativePath } from '../disk/paths';
import type { Commit, Entry } from './log';
import type { Repository } from './repository';

const SHA1_DIGITS = 40;
const MAX_FILES_COMPARED = 200;
const CHANGES: Readonly<Record<string, FileChange['change']>> = { A: 'added', D: 'deleted', R: 'renamed' };

/** Whether git stores this text as that blob, whichever line ends the checkout gave it. */
export function isBlobOf(text: string, blob: string): boolean {
  const isStoredAs = (content: string): boolean =>
    createHash(blob.length === SHA1_DIGITS ? 'sha1' : 'sha256')
      .update(`blob ${Buffer.byteLength(content)}\0${content}`)
      .digest('hex') === blob;
  const forms = new Set([text, text.replaceAll('\r\n', '\n'), text.replace(/\r?\n/g, '\r\n')]);
  return [...forms].some((form) => isStoredAs(form) || isStoredAs(`\uFEFF${form}`));
}

/** The path by which a checkout knows a file of the workspace at `root`. */
export const pathIn = ({ top }: Repository, root: string, file: string): string =>
  relativePath(top, realLocation(path.resolve(root, file))).normalize();

/** A commit of the plan as a workspace sees it. Without one it is `fallback`, or else the latest commit. */
export class CommitInWorkspace implements Past {
  readonly isExact: boolean;
  private readonly changes = new Map<string, FileChange | undefined>();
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
    const entry = changes.get(inner);
    if (entry) return { change: CHANGES[entry.status] ?? 'edited' };
    return [...changes.values()].some(({ to }) => to === inner) ? { change: 'added' } : undefined;
  }

  read(file: string): string | undefined {
    const blob = this.blobOf(this.inner(file));
    return blob && this.repository.read([blob])[0];
  }

  filesEndingWith(tail: string): readonly string[] {
    const candidates = new Set([...this.repository.filesNamed(baseName(tail)), ...this.committedChanges().keys()]);
    return [...candidates]
      .filter((inner) => `/${inner}`.endsWith(`/${tail}`) && this.blobOf(inner))
      .map((inner) => this.outer(inner));
  }

  private compare(file: string): FileChange | undefined {
    const inner = this.inner(file);
    const stat = this.workspace.stat(file);
    if (stat === 'unknown' || stat === 'folder' || inner.startsWith('../')) return undefined;
    const blob = this.blobOf(inner);
    const entry = this.committedChanges().get(inner);
    if (stat === 'file') {
      if (!blob) return { change: 'added' };
      const text = this.workspace.read(file);
      return (text === undefined ? entry : !isBlobOf(text, blob)) ? { change: 'edited' } : undefined;
    }
    // A sparse checkout leaves files out.
    if (!blob || this.workspace.isIgnored(file)) return undefined;
    const committed = this.outer(entry?.to ?? inner);
    const to = this.workspace.stat(committed) === 'file' ? committed : this.uncommittedCopyOf(entry?.to ?? inner);
    return to ? { change: 'renamed', to } : { change: 'deleted' };
  }

  /** Where a file has been moved since the latest commit: the one new file with its content. */
  private uncommittedCopyOf(inner: string): string | undefined {
    const files = this.repository.files();
    const blob = files?.get(inner);
    if (!blob) return undefined;
    const folder = relativePath(this.repository.top, this.root);
    this.uncommitted ??= this.workspace.files()?.filter((file) => !files?.has(folder ? `${folder}/${file}` : file));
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
    const entry = this.committedChanges().get(inner);
    if (entry) return entry.status === 'A' ? undefined : entry.oldBlob;
    const isRenamedTo = [...this.committedChanges().values()].some(({ to }) => to === inner);
    return isRenamedTo ? undefined : this.repository.files()?.get(inner);
  }

  private committedChanges(): ReadonlyMap<string, Entry> {
    const id = this.commit?.id ?? this.fallback;
    return id ? this.repository.changesSince(id) : new Map();
  }

  private inner(file: string): string {
    return pathIn(this.repository, this.root, file);
  }

  private outer(inner: string): string {
    return relativePath(this.root, path.join(this.repository.top, inner));
  }
}
