import path from 'node:path';
import type { Workspace } from '../../shared/core/types';
import { folderOf, isMarkdownPath, joinPath } from '../../shared/base/paths';

/** The files that one analysis asked about, so that its findings refresh when one of them changes. */
export class Dependencies {
  private readonly paths = new Set<string>();
  private readonly listed = new Set<string>();
  private hasSearched = false;
  /** A word was sought in vain there, and any source file may come to hold it. */
  private searchedForWord: Workspace | undefined;
  private readonly tracked = new Map<Workspace, Workspace>();

  constructor(private readonly root: string) {}

  has(file: string): boolean {
    const name = joinPath(path.relative(this.root, file));
    return this.paths.has(name) || (!isMarkdownPath(name) && this.searchedForWord?.isIgnored(name) === false);
  }

  /** Whether it matters that a file or folder has appeared or gone. A folder is reported without its files. */
  noticesPlace(absolute: string): boolean {
    if (this.hasSearched) return true;
    // Some disks ignore letter case.
    const place = `${joinPath(path.relative(this.root, absolute))}/`.toLowerCase();
    const isOnItsWay = (asked: string): boolean => asked.startsWith(place) || place.startsWith(asked);
    return (
      this.listed.has(folderOf(joinPath(path.relative(this.root, absolute)))) ||
      [...this.paths, ...this.listed].some((asked) => isOnItsWay(`${asked}/`.toLowerCase()))
    );
  }

  track(workspace: Workspace | undefined): Workspace | undefined {
    if (!workspace) return undefined;
    const noted = (file: string): string => (this.paths.add(joinPath(file)), file);
    const edited = (): Workspace['edited'] => (this.searchedForWord = workspace).edited;
    const tracked = this.tracked.get(workspace) ?? {
      roots: workspace.roots,
      stat: (file) => workspace.stat(noted(file)),
      read: (file) => workspace.read(noted(file)),
      list: (folder) => (this.listed.add(joinPath(folder)), workspace.list(folder)),
      get edited() {
        return edited();
      },
      unreadRoots: workspace.unreadRoots,
      files: () => ((this.hasSearched = true), workspace.files()),
      isIgnored: (file) => workspace.isIgnored(file),
    };
    this.tracked.set(workspace, tracked);
    return tracked;
  }
}
