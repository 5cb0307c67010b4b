import fs from 'node:fs';
import path from 'node:path';
import type { FileTimes, Workspace } from '../../../shared/core/types';
import { baseName, folderOf, joinPath } from '../../../shared/base/paths';
import { GitIgnore } from '../git/gitignore';
import { timesOf } from './file-times';
import { attempt, isInside, realLocation, relativePath, within } from './paths';
import { readRegularFile } from './text-file';
import { walkFiles } from './walk';

/** The text of a file that is open in the editor, by its absolute path. */
export type Overlay = (file: string) => string | undefined;

export interface DiskOptions {
  readonly overlay?: Overlay | undefined;
  readonly mayCallGit?: boolean;
  /** Configured roots that may not be read, as absolute paths. */
  readonly unread?: readonly string[];
}

type Stat = ReturnType<Workspace['stat']>;

interface Folder {
  readonly given: string;
  readonly real: string;
  readonly gitIgnore: GitIgnore;
}

const MAX_PATH_LENGTH = 2000;
const MAX_KEPT_CHARACTERS = 30_000_000;

/** Remembers what it has seen of the disk. Tell it of changes. */
export class DiskWorkspace implements Workspace {
  readonly roots: readonly string[];
  readonly unreadRoots: readonly string[];
  readonly edited = new Set<string>();
  private folders: readonly Folder[];
  private readonly stats = new Map<string, Stat>();
  private readonly absolutes = new Map<string, string>();
  private readonly ignored = new Map<string, boolean>();
  private readonly texts = new Map<string, string | undefined>();
  private readonly listings = new Map<string, readonly string[]>();
  private keptCharacters = 0;
  private listed: { files: readonly string[] | undefined } | undefined;

  /** Paths are relative to `root`; only `readable` folders, given as absolute paths, are ever looked at. */
  constructor(
    private readonly root: string,
    readable: readonly string[] = [root],
    private readonly options: DiskOptions = {},
  ) {
    this.folders = [...new Set(readable)].map((given) => this.folderAt(given));
    this.roots = this.folders.map(({ given }) => relativePath(root, given));
    this.unreadRoots = options.unread?.map((folder) => relativePath(root, folder)) ?? [];
  }

  absolute(file: string): string {
    let absolute = this.absolutes.get(file);
    if (!absolute) this.absolutes.set(file, (absolute = path.resolve(this.root, joinPath(file))));
    return absolute;
  }

  stat(file: string): Stat {
    if (file.length > MAX_PATH_LENGTH) return 'unknown';
    let stat = this.stats.get(file);
    if (!stat) {
      const normal = joinPath(file);
      stat = normal === file ? this.examine(file) : this.stat(normal);
      this.stats.set(file, stat);
    }
    return stat;
  }

  read(file: string): string | undefined {
    if (this.stat(file) !== 'file') return undefined;
    const absolute = this.absolute(file);
    const open = this.options.overlay?.(absolute);
    if (open !== undefined || this.texts.has(absolute)) return open ?? this.texts.get(absolute);
    const text = attempt(() => readRegularFile(absolute));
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
    this.listed ??= { files: attempt(() => this.walk()) };
    return this.listed.files;
  }

  private walk(): string[] {
    const files = this.folders.flatMap(({ given, gitIgnore }, index) => {
      const root = this.roots[index];
      const found = walkFiles(given, {}, gitIgnore);
      // The walk follows no link, so it has seen each of them to be a file. A backslash is read as a separator.
      if (!root) for (const file of found) if (!file.includes('\\')) this.stats.set(file, 'file');
      return root ? found.map((file) => `${root}/${file}`) : found;
    });
    return this.folders.length > 1 ? [...new Set(files)] : files;
  }

  times(file: string): FileTimes | undefined {
    return this.stat(file) === 'file' ? timesOf(this.absolute(file)) : undefined;
  }

  isIgnored(file: string): boolean {
    if (file.length > MAX_PATH_LENGTH) return true;
    let ignored = this.ignored.get(file);
    if (ignored === undefined) {
      const absolute = this.absolute(file);
      const folder = this.folders
        .filter(({ given }) => isInside(given, absolute))
        .sort((a, b) => b.given.length - a.given.length)[0];
      ignored = folder?.gitIgnore.covers(relativePath(folder.given, absolute)) ?? false;
      this.ignored.set(file, ignored);
    }
    return ignored;
  }

  /** A file's content has changed. */
  forget(absolute: string): void {
    this.texts.delete(absolute);
    const file = relativePath(this.root, absolute);
    if (this.listed?.files?.includes(file)) this.edited.add(file);
  }

  /** Files or folders have appeared or gone. What was read of other files is kept. */
  forgetPlaces(places: readonly string[]): void {
    const isAffected = within(places);
    for (const file of this.texts.keys()) if (isAffected(file)) this.texts.delete(file);
    for (const known of [this.stats, this.absolutes, this.ignored, this.listings]) known.clear();
    this.folders = this.folders.map(({ given }) => this.folderAt(given));
    this.listed = undefined;
    this.edited.clear();
  }

  private folderAt(given: string): Folder {
    return { given, real: realLocation(given), gitIgnore: new GitIgnore(given, this.options.mayCallGit ?? false) };
  }

  /** Goes down from a root one name at a time, so that most absent paths cost no look at the disk. */
  private examine(file: string): Stat {
    if (!this.roots.includes(file)) {
      const parent = file === '' || baseName(file) === '..' ? 'unknown' : this.stat(folderOf(file));
      if (parent === 'missing' || parent === 'file') return 'missing';
      if (parent === 'unknown') return this.statOfDetour(file);
    }
    try {
      const absolute = this.absolute(file);
      let stats = fs.lstatSync(absolute, { throwIfNoEntry: false });
      if (stats?.isSymbolicLink()) {
        const real = realLocation(absolute);
        if (!this.folders.some((folder) => isInside(folder.real, real))) return 'unknown';
        stats = fs.statSync(real, { throwIfNoEntry: false });
      }
      return !stats ? 'missing' : stats.isDirectory() ? 'folder' : stats.isFile() ? 'file' : 'unknown';
    } catch {
      return 'unknown';
    }
  }

  /** `../app/src` leaves the root `app` and comes back. */
  private statOfDetour(file: string): Stat {
    const direct = file.startsWith('../') ? relativePath(this.root, this.absolute(file)) : file;
    return direct === file ? 'unknown' : this.stat(direct);
  }
}
