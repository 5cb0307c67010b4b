import fs from 'node:fs';
import path from 'node:path';
import type { CheckInput } from '../../shared/engine/check';
import { type ConfigReading, readConfig, unreadableConfig } from '../../shared/engine/config';
import { CONFIG_FILE, DEFAULT_CONFIG } from '../../shared/core/default-config';
import type { Config, Finding } from '../../shared/core/types';
import { isMarkdownPath } from '../../shared/base/paths';
import { DiskWorkspace, type Overlay } from './disk/disk-workspace';
import { isInside, isReallyInside, relativePath } from './disk/paths';
import { causeOf, readTextFile } from './disk/text-file';
import { walkFiles, type WalkOptions } from './disk/walk';

export interface ProjectOptions {
  /** The other folders of a multi-root workspace. */
  readonly siblings?: readonly string[];
  /** Reads no configured root outside the workspace, since a repository could point one anywhere. */
  readonly confined?: boolean;
  /** False in an untrusted workspace. */
  readonly mayCallGit?: boolean;
  readonly overlay?: Overlay;
}

/** A root folder with its configuration: what the editor and the command line both check plans against. */
export class Project {
  readonly config: Config;
  readonly configFindings: readonly Finding[];
  readonly workspace: DiskWorkspace;
  /** The readable folders, as absolute paths. */
  readonly folders: readonly string[];
  readonly mayCallGit: boolean;

  constructor(
    readonly root: string,
    private readonly options: ProjectOptions = {},
  ) {
    ({ config: this.config, findings: this.configFindings } = loadConfig(root));
    const { siblings = [], confined, mayCallGit = true, overlay } = options;
    const own = [root, ...siblings];
    const configured = this.config.roots.map((extra) => path.resolve(root, extra.replaceAll('\\', '/')));
    const isOwn = (extra: string): boolean =>
      own.some((folder) => isInside(folder, extra) && isReallyInside(folder, extra));
    const unread = confined ? configured.filter((extra) => !isOwn(extra)) : [];
    this.mayCallGit = mayCallGit;
    this.folders = [...own, ...configured.filter((extra) => !unread.includes(extra))];
    this.workspace = new DiskWorkspace(root, this.folders, { overlay, mayCallGit, unread });
  }

  holds(file: string): boolean {
    return this.folders.some((folder) => isInside(folder, file));
  }

  ignores(file: string): boolean {
    return this.workspace.isIgnored(relativePath(this.root, file));
  }

  /** A plan that lies outside the roots, as agents' plans often do, still has its parts and progress beside it. */
  inputFor(file: string, text: string): CheckInput {
    const { root, config, workspace } = this;
    const ownFiles = this.holds(file)
      ? workspace
      : new DiskWorkspace(root, [path.dirname(file)], { overlay: this.options.overlay });
    return { path: relativePath(root, file), text, config, workspace, ownFiles };
  }

  /** The Markdown files in a folder, as absolute paths. */
  markdownIn(folder: string, onUnreadable?: WalkOptions['onUnreadable']): string[] {
    const base = isInside(this.root, folder) ? this.root : folder;
    const files = walkFiles(base, {
      from: relativePath(base, folder),
      accept: isMarkdownPath,
      onUnreadable,
      mayCallGit: this.mayCallGit,
    });
    return files.map((file) => path.join(base, file));
  }
}

function loadConfig(root: string): ConfigReading {
  const file = path.join(root, CONFIG_FILE);
  if (!fs.existsSync(file)) return { config: DEFAULT_CONFIG, findings: [] };
  try {
    return isReallyInside(root, file)
      ? readConfig(readTextFile(file).text)
      : unreadableConfig('it is a link that leaves the root');
  } catch (error) {
    return unreadableConfig(causeOf(error));
  }
}
