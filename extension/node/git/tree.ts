import { groupBy } from '../../../shared/base/group';
import { baseName } from '../../../shared/base/paths';

/** By then, an index of the whole listing is quicker than one more search through it. */
const MOST_SEARCHES = 40;

/** The files of a commit, from `git ls-tree -r -z`, where an entry is "MODE TYPE HASH<tab>PATH". One plan asks about few. */
export class Tree {
  private searches = 0;
  private blobs: ReadonlyMap<string, string> | undefined;
  private names: ReadonlyMap<string, readonly string[]> | undefined;

  constructor(private readonly listing: string) {}

  blobOf(file: string): string | undefined {
    return this.holding(`\t${file}`).get(file);
  }

  filesNamed(name: string): readonly string[] {
    const files = this.holding(name);
    const names =
      files === this.blobs ? (this.names ??= groupBy(files.keys(), baseName)) : groupBy(files.keys(), baseName);
    return names.get(name) ?? [];
  }

  /** At least the entries that end like this. */
  private holding(ending: string): ReadonlyMap<string, string> {
    const { listing } = this;
    if (++this.searches > MOST_SEARCHES) return (this.blobs ??= blobsIn(listing));
    const entries: string[] = [];
    for (let at = listing.indexOf(`${ending}\0`); at >= 0; at = listing.indexOf(`${ending}\0`, at + 1))
      entries.push(listing.slice(listing.lastIndexOf('\0', at - 1) + 1, at + ending.length));
    return blobsIn(entries.join('\0'));
  }
}

function blobsIn(listing: string): Map<string, string> {
  const blobs = new Map<string, string>();
  for (const match of listing.matchAll(/blob (\w+)\t([^\0]+)/g)) blobs.set(match[2] ?? '', match[1] ?? '');
  return blobs;
}
