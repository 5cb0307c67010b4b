import fs from 'node:fs';
import path from 'node:path';
import ignore, { type Ignore } from 'ignore';
import { folderOf } from '../../../shared/base/paths';
import { checkoutAround, isCheckout, isLinkedWorktree } from './checkouts';
import { type GitFiles, gitFilesOf } from './git-files';
import { realLocation, relativePath } from '../disk/paths';
import { readTextFile } from '../disk/text-file';

const NEVER_LISTED = /(?:^|\/)(?:\.git|node_modules)(?:\/|$)/;
/** What `git init` finds on each system's usual disk. */
const IGNORES_CASE = process.platform === 'win32' || process.platform === 'darwin';

/** Where a folder lies: in which checkout, and by which path from its top. */
interface Place {
  readonly checkout: Checkout;
  readonly folder: string;
}

/**
 * Which files below one folder do not count. In a repository git says so, each submodule for itself; elsewhere, and
 * where git may not be called, the .gitignore files do. Paths are relative to the folder.
 */
export class GitIgnore {
  private readonly places = new Map<string, Place | undefined>();

  constructor(
    private readonly root: string,
    private readonly mayCallGit: boolean,
  ) {}

  /** For a path that may not exist, and so may be a file or a folder: whether its absence proves nothing. */
  covers(file: string): boolean {
    if (file === '') return false;
    const [checkout, inner] = this.locate(file);
    if (!checkout) return true;
    if (checkout.git?.isLeftOut(inner)) return true;
    return !checkout.git?.counts(inner) && (checkout.matches(inner, false) || checkout.matches(inner, true));
  }

  /** Whether a pattern names a folder, though git may track some files in it, or it lies in another checkout. */
  namesFolder(folder: string): boolean {
    if (folder === '') return false;
    const [checkout, inner] = this.locate(folder);
    return !checkout || !this.placeOf(folder) || checkout.matches(inner, true);
  }

  /** Of all that a folder holds on the disk, what counts. */
  counted(folder: string, entries: readonly fs.Dirent[], accept?: (entry: fs.Dirent) => boolean): fs.Dirent[] {
    const mayBeCheckout = entries.some(({ name }) => name.length === 4 && name.toLowerCase() === '.git');
    const place = this.placeOf(folder, mayBeCheckout);
    if (!place) return [];
    const { checkout, folder: inner } = place;
    const counts = checkout.git?.countsIn(inner);
    return entries.filter((entry) => {
      const { name } = entry;
      if (name === '.git' || name === 'node_modules' || accept?.(entry) === false) return false;
      return counts ? counts(name) : !checkout.matches(inner ? `${inner}/${name}` : name, entry.isDirectory());
    });
  }

  private locate(file: string): [Checkout | undefined, string] {
    const place = NEVER_LISTED.test(file) ? undefined : this.placeOf(folderOf(file));
    const name = file.slice(file.lastIndexOf('/') + 1);
    return [place?.checkout, place?.folder ? `${place.folder}/${name}` : name];
  }

  /** Undefined in a nested worktree, in a submodule that is not checked out, and in an ignored repository. */
  private placeOf(folder: string, mayBeCheckout = true): Place | undefined {
    if (!this.places.has(folder))
      this.places.set(folder, folder === '' ? this.placeOfRoot() : this.enter(folder, mayBeCheckout));
    return this.places.get(folder);
  }

  private placeOfRoot(): Place {
    const real = realLocation(this.root);
    const top = checkoutAround(real);
    if (top !== undefined) {
      const folder = relativePath(top, real);
      const checkout = new Checkout(top, this.mayCallGit ? gitFilesOf(top, folder) : undefined);
      // A repository that ignores the root has no say in it.
      if (folder === '' || !checkout.matches(folder, true)) return { checkout, folder };
    }
    return { checkout: new Checkout(real, undefined), folder: '' };
  }

  private enter(folder: string, mayBeCheckout: boolean): Place | undefined {
    const [checkout, inner] = this.locate(folder);
    if (!checkout) return undefined;
    const top = mayBeCheckout ? path.join(checkout.top, inner) : undefined;
    // Git is not asked about a repository that a link leads to.
    if (!top || !isCheckout(top) || realLocation(top) !== top)
      return checkout.git?.isSubmodule(inner) ? undefined : { checkout, folder: inner };
    if (isLinkedWorktree(top) && isCheckout(checkout.top)) return undefined;
    if (!checkout.git?.counts(inner) && checkout.matches(inner, true)) return undefined;
    return { checkout: new Checkout(top, this.mayCallGit ? gitFilesOf(top) : undefined), folder: '' };
  }
}

/** The patterns of one checkout, or of a plain folder. Git lists only what exists, so they speak for the rest. */
class Checkout {
  private readonly patterns = new Map<string, Ignore | undefined>();
  private readonly excludes: readonly (Ignore | undefined)[];

  constructor(
    readonly top: string,
    readonly git: GitFiles | undefined,
  ) {
    this.excludes = git?.excludeFiles.map((file) => this.load(realLocation(file))) ?? [];
  }

  /** The nearest .gitignore that has a say decides. */
  matches(file: string, isFolder: boolean): boolean {
    const verdictOf = (patterns: Ignore | undefined, folder = ''): boolean | undefined => {
      const verdict = patterns?.test(file.slice(folder ? folder.length + 1 : 0) + (isFolder ? '/' : ''));
      return verdict?.ignored || verdict?.unignored ? verdict.ignored : undefined;
    };
    for (let folder = folderOf(file); ; folder = folderOf(folder)) {
      const verdict = verdictOf(this.patternsIn(folder), folder);
      if (verdict !== undefined) return verdict;
      if (folder === '')
        return this.excludes.map((each) => verdictOf(each)).find((each) => each !== undefined) ?? false;
    }
  }

  private patternsIn(folder: string): Ignore | undefined {
    if (!this.patterns.has(folder)) this.patterns.set(folder, this.load(path.join(this.top, folder, '.gitignore')));
    return this.patterns.get(folder);
  }

  private load(file: string): Ignore | undefined {
    try {
      // Git does not follow a symbolic link here either.
      if (!fs.lstatSync(file, { throwIfNoEntry: false })?.isFile()) return undefined;
      const ignorecase = this.git?.ignoresCase ?? IGNORES_CASE;
      return ignore({ allowRelativePaths: true, ignorecase }).add(readTextFile(file).text);
    } catch {
      return undefined;
    }
  }
}
