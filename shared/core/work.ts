/** What has happened to the files since the work on a plan began. The host reads it from git. */

export type Action = 'create' | 'edit' | 'delete' | 'move';

export interface Change {
  readonly path: string;
  readonly action: Action;
  /** The old name of a moved file. */
  readonly from?: string | undefined;
  /** The texts, with `\n` as line end. Left out for a side that does not exist, is binary or is very large. */
  readonly before?: string | undefined;
  readonly after?: string | undefined;
  /** The repository's attributes call it generated or vendored. */
  readonly isGenerated?: boolean;
}

export interface Work {
  /** The commit that the files are compared with. */
  readonly since: string;
  readonly changes: readonly Change[];
  /** The plan's text in that commit, if it was there. */
  readonly planBefore?: string | undefined;
  /** Files and folders whose changes cannot be seen, each with the reason as in `Skipped`. */
  readonly unseen?: ReadonlyMap<string, string>;
  /** Why changes that may be part of the work are not among these, as in `Skipped`. */
  readonly leftOut?: string;
}

/** A line in a changed file. */
export interface Site {
  readonly file: string;
  readonly line: number;
}
