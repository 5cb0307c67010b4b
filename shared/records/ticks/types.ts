/** The anchor of a criterion, as the progress file spells it: `block` is its path and `criterion` its quote. */
export interface Address {
  readonly block: string;
  readonly criterion: string;
  /** A digest of what its step asks for. It is no part of the name: a tick with another digest is outdated. */
  readonly step?: string;
}

export interface RunRecord {
  readonly command: string;
  /** A short phrase such as `exit 0` or `0 matches`. Output is never stored, since it may hold secrets. */
  readonly result: string;
}

export interface Evidence {
  readonly passed: boolean;
  readonly runs: readonly RunRecord[];
  /** Both are missing outside a git repository. */
  readonly commit?: string;
  /** A digest of the files that the commands saw. Committing those files does not change it. */
  readonly tree?: string;
  /** A path that the commands name and `tree` leaves out. */
  readonly unwatched?: string;
  /** The criterion as it read when the commands ran, if it has been reworded since. */
  readonly wording?: string;
}

/** What is known about one criterion. Without evidence it is a person's tick. */
export interface Tick extends Address {
  /** ISO 8601. */
  readonly time: string;
  readonly evidence?: Evidence;
  /** Left at the old address by a rename, so that undoing the rename loses nothing. */
  readonly superseded?: boolean;
}

/** Without criteria it moves a whole block. What is new has no `from`, and what has left the file has no `to`. */
export interface Move {
  readonly from?: { readonly block: string; readonly criterion?: string };
  readonly to?: { readonly block: string; readonly criterion?: string };
}

/**
 * - `ticked`: somebody says so, in the progress file or with an `[x]` in the plan.
 * - `verified`: its commands passed.
 * - `stale`: it held, but the files, its wording or its step have changed since. It counts as done unless the step has.
 * - `failed`: its commands failed the last time they ran.
 */
export type CriterionState = 'open' | 'ticked' | 'verified' | 'stale' | 'failed';
