import path from 'node:path';
import type { Workspace } from '../../shared/core/types';
import { joinPath } from '../../shared/base/paths';

/** The files that one analysis asked about, so that its findings refresh when one of them changes. */
export class Dependencies {
  private readonly paths = new Set<string>();
  private readonly tracked = new Map<Workspace, Workspace>();

  constructor(private readonly root: string) {}

  has(file: string): boolean {
    return this.paths.has(joinPath(path.relative(this.root, file)));
  }

  track(workspace: Workspace | undefined): Workspace | undefined {
    if (!workspace) return undefined;
    const noted = (file: string): string => (this.paths.add(joinPath(file)), file);
    const tracked = this.tracked.get(workspace) ?? {
      roots: workspace.roots,
      stat: (file) => workspace.stat(noted(file)),
      read: (file) => workspace.read(noted(file)),
      list: (folder) => workspace.list(folder),
      unreadRoots: workspace.unreadRoots,
      files: () => workspace.files(),
      isIgnored: (file) => workspace.isIgnored(file),
    };
    this.tracked.set(workspace, tracked);
    return tracked;
  }
}
