/** How long before the latest commit a plan may have last changed and still be live. */
export const LIVE_DAYS = 14;

/** Why an old plan is not checked, as in `Skipped`. The same for every plan, so that a summary can count them. */
export const OLD_PLAN = `the plan is old: git shows no change to it on this branch or in the ${LIVE_DAYS} days before the latest commit`;

/** What git knows of one plan, and of the code since it was written. */
export interface History {
  /** It is uncommitted, or was changed on this feature branch or shortly before the latest commit. */
  readonly isLive: boolean;
  /** The commit that added the plan. Undefined while it is not committed. */
  readonly added: string | undefined;
  /**
   * The code as it was when a passage was written: at the commit since which every version of the plan passes the
   * test, or at the best guess for a passage that is not committed. Undefined for a plan outside the project.
   */
  since(holdsPassage: (planText: string) => boolean): Past | undefined;
}

/** One commit, held against the files as they are now, unsaved text included. Paths are the workspace's. */
export interface Past {
  /** False if the passage is newer than the commit. A change since may then have come before it. */
  readonly isExact: boolean;
  changeOf(path: string): FileChange | undefined;
  /** What the commit itself did to a file, along with the plan. */
  changeWithPlan(path: string): FileChange | undefined;
  read(path: string): string | undefined;
  /** The files of that time whose path is this one, or ends with it. */
  filesEndingWith(tail: string): readonly string[];
}

export interface FileChange {
  readonly change: 'added' | 'edited' | 'deleted' | 'renamed';
  /** The new path of a renamed file. */
  readonly to?: string;
}
