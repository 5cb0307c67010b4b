// Reads what `git log` and `git diff-tree` print with `-z --raw`.

/** One file in a difference. The two paths differ only where it was renamed or copied. */
export interface Entry {
  /** Git's letter: `A`dded, `C`opied, `D`eleted, `M`odified, `R`enamed or of another `T`ype. */
  readonly status: string;
  readonly from: string;
  readonly to: string;
  readonly oldBlob: string;
  readonly newBlob: string;
}

export interface Commit {
  readonly id: string;
  /** When it was committed, in seconds. */
  readonly time: number;
  readonly parents: readonly string[];
  readonly entries: Entry[];
}

export interface Revisions {
  /** The commits that changed a file's content, the newest first. */
  readonly list: { readonly commit: Commit; readonly blob: string; readonly oldBlob: string | undefined }[];
  /** The last of them added it. */
  isComplete: boolean;
}

/** For the format `%H %ct %P`. */
export function parseCommits(output: string): Commit[] {
  const commits: Commit[] = [];
  const fields = output.normalize().split('\0').values();
  const next = (): string => fields.next().value ?? '';
  for (const field of fields) {
    const words = field.trim().split(' ');
    if (words[0]?.startsWith(':')) {
      // A merge's entry has a colon, a mode and a blob for each parent, and one path. It is read against the first.
      const parents = words[0].lastIndexOf(':') + 1;
      const [oldBlob = '', newBlob = '', score = ''] = [words[parents + 1], ...words.slice(-2)];
      const [status, from] = [score.charAt(0), next()];
      const to = parents === 1 && /[RC]/.test(status) ? next() : from;
      commits.at(-1)?.entries.push({ status, from, to, oldBlob, newBlob });
    } else if (words[0]) commits.push({ id: words[0], time: Number(words[1]), parents: words.slice(2), entries: [] });
  }
  return commits;
}

export const parseEntries = (output: string): Entry[] => parseCommits(`tree\0${output}`)[0]?.entries ?? [];

/** By each file's latest path. The commits come newest first. Moving a file does not change it. */
export function revisionsByPath(commits: readonly Commit[]): Map<string, Revisions> {
  const byPath = new Map<string, Revisions>();
  const latestPaths = new Map<string, string>();
  for (const commit of commits) {
    const named = commit.entries.map((entry) => ({ ...entry, latest: latestPaths.get(entry.to) ?? entry.to }));
    for (const { status, from, oldBlob, newBlob, latest } of named) {
      if (status === 'R') latestPaths.set(from, latest);
      const isNew = status === 'A' || status === 'C';
      if (status === 'D' || (oldBlob === newBlob && !isNew)) continue;
      const revisions = byPath.get(latest) ?? { list: [], isComplete: false };
      byPath.set(latest, revisions);
      if (revisions.isComplete) continue;
      revisions.list.push({ commit, blob: newBlob, oldBlob: isNew ? undefined : oldBlob });
      revisions.isComplete = isNew;
    }
  }
  return byPath;
}
