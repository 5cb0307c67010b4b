import fs from 'node:fs';
import path from 'node:path';
import type { Workspace } from '../../shared/engine/types';
import { joinPath } from '../../shared/plan/paths';
import { GitIgnore } from './gitignore';
import { isInside, realLocation, relativePath } from './paths';
import { readTextFile } from './text-file';
import { walkFiles } from './walk';

/** The text of a file that is open in the editor, by its absolute path. */
export type Overlay = (file: string) => string | undefined;

type Stat = ReturnType<Workspace['stat']>;

const MAX_KEPT_CHARACTERS = 30_000_000;

/** Remembers what it has seen of the disk. Make a new one when files appear or go. */
export class DiskWorkspace implements Workspace {
  readonly roots: readonly string[];
  private readonly folders: readonly { given: string; real: string; gitIgnore: GitIgnore }[];
  private readonly stats = new Map<string, Stat>();
  private readonly texts = new Map<string, string | undefined>();
  private readonly listings = new Map<string, readonly string[]>();
  private keptCharacters = 0;
  private listed: { files: readonly string[] | undefined } | undefined;

  /** Paths are relative to `root`; only `readable` folders, given as absolute paths, are ever looked at. */
  constructor(
    private readonly root: string,
    readable: readonly string[] = [root],
    private readonly overlay?: Overlay,
  ) {
    this.folders = [...new Set(readable)].map((given) => ({
      given,
      real: realLocation(given),
      gitIgnore: new GitIgnore(given),
    }));
    this.roots = this.folders.map(({ given }) => relativePath(root, given));
  }

  absolute(file: string): string {
    return path.resolve(this.root, joinPath(file));
  }

  stat(file: string): Stat {
    let stat = this.stats.get(file);
    if (!stat) this.stats.set(file, (stat = this.examine(this.absolute(file))));
    return stat;
  }

  read(file: string): string | undefined {
    if (this.stat(file) !== 'file') return undefined;
    const absolute = this.absolute(file);
    const open = this.overlay?.(absolute);
    if (open !== undefined || this.texts.has(absolute)) return open ?? this.texts.get(absolute);
    const text = attempt(() => readTextFile(absolute).text);
    if ((this.keptCharacters += text?.length ?? 0) > MAX_KEPT_CHARACTERS) {
      this.texts.clear();
      this.keptCharacters = 0;
    }
    this.texts.set(absolute, text);
    return text;
  }

  list(folder: string): readonly string[] {
    if (this.stat(folder) !== 'folder') return [];
    let names = this.listings.get(folder);
    if (!names) this.listings.set(folder, (names = attempt(() => fs.readdirSync(this.absolute(folder)).sort()) ?? []));
    return names;
  }

  files(): readonly string[] | undefined {
    this.listed ??= {
      files: attempt(() => [
        ...new Set(
          this.roots.flatMap((root) => walkFiles(this.absolute(root)).map((file) => (root ? `${root}/${file}` : file))),
        ),
      ]),
    };
    return this.listed.files;
  }

  isIgnored(file: string): boolean {
    const absolute = this.absolute(file);
    const folder = this.folders
      .filter(({ given }) => isInside(given, absolute))
      .sort((a, b) => b.given.length - a.given.length)[0];
    return folder?.gitIgnore.covers(relativePath(folder.given, absolute)) ?? false;
  }

  /** A file's content has changed. */
  forget(absolute: string): void {
    this.texts.delete(absolute);
  }

  private examine(absolute: string): Stat {
    if (!this.folders.some(({ given }) => isInside(given, absolute))) return 'unknown';
    const real = realLocation(absolute);
    if (!this.folders.some((folder) => isInside(folder.real, real))) return 'unknown';
    try {
      const stats = fs.statSync(real, { throwIfNoEntry: false });
      return !stats ? 'missing' : stats.isDirectory() ? 'folder' : stats.isFile() ? 'file' : 'unknown';
    } catch (error) {
      return (error as NodeJS.ErrnoException).code === 'ENOTDIR' ? 'missing' : 'unknown';
    }
  }
}

/** What cannot be read cannot be known, and rules stay silent about it. */
function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
