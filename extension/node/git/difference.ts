import { groupBy } from '../../../shared/base/group';
import { baseName } from '../../../shared/base/paths';
import type { Entry } from './log';

const byOlderPath = (entries: readonly Entry[]): ReadonlyMap<string, Entry> =>
  new Map(entries.map((entry) => [entry.from, entry]));

/**
 * What differs between two commits. To find a file that was renamed and edited, git reads every one that came or went,
 * so that waits until someone asks where a deleted file is.
 */
export class Difference {
  private readonly exact: ReadonlyMap<string, Entry>;
  private readonly newPaths: ReadonlySet<string>;
  private names: ReadonlyMap<string, readonly string[]> | undefined;
  private likely: ReadonlyMap<string, Entry> | undefined;

  /** `withEdits` gives nothing where a partial clone lacks the content. */
  constructor(
    entries: readonly Entry[],
    private readonly withEdits: () => readonly Entry[] | undefined,
  ) {
    this.exact = byOlderPath(entries);
    this.newPaths = new Set(entries.filter(({ status }) => status === 'A' || status === 'R').map(({ to }) => to));
  }

  /** Whether a file was added at this path, or moved there. */
  adds(file: string): boolean {
    return this.newPaths.has(file);
  }

  /** The earlier blob of a file that has changed, moved or gone. */
  oldBlobOf(file: string): string | undefined {
    return this.adds(file) ? undefined : this.exact.get(file)?.oldBlob;
  }

  /** What became of a file that was there before. */
  fateOf(file: string): Entry | undefined {
    const entry = this.adds(file) ? undefined : this.exact.get(file);
    if (entry?.status !== 'D' || this.newPaths.size === 0) return entry;
    return (this.likely ??= byOlderPath(this.withEdits() ?? [])).get(file) ?? entry;
  }

  /** The older paths with this file name. */
  pathsNamed(name: string): readonly string[] {
    return (this.names ??= groupBy(this.exact.keys(), baseName)).get(name) ?? [];
  }
}

export const NO_DIFFERENCE = new Difference([], () => undefined);
