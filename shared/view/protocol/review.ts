/** What the plan editor is told of a review, and what it may ask. */

import type { Message, ThreadState } from '../../records/comments/file';
import type { ReviewChange } from '../../records/comments/threads';
import type { Key, Run } from './rows';

/** A place in a row's `text`, and the text that the user saw there. Without an offset it is the row's start or end. */
export interface Point {
  readonly key: Key;
  readonly expect: string;
  readonly offset?: number;
}

export interface Aim {
  readonly from: Point;
  readonly to: Point;
}

export type ReviewAction =
  | Exclude<ReviewChange, { type: 'add' }>
  /** Without an aim it is about the whole plan. */
  | { readonly type: 'add'; readonly text: string; readonly replacement?: string; readonly aim?: Aim };

export interface ChangedRun extends Run {
  readonly change?: 'added' | 'removed';
}

/** `Row` is a key in a view, and an index into `PlanView.rows` before that. */
export interface ViewThread<Row = Key> {
  readonly id: string;
  readonly state: ThreadState;
  readonly decidedBy?: string;
  /** It is shown under this row. For a passage that is gone, that is the row which came before. */
  readonly row: Row;
  /** The commented stretch of the row's `text`. */
  readonly marked?: { readonly from: number; readonly to: number };
  readonly passage: 'unchanged' | 'changed' | 'gone';
  readonly doubtful?: boolean;
  /** The selected words, or else the passage, as they were. Empty for a comment on the whole plan. */
  readonly quote: string;
  readonly isOnWords?: boolean;
  /** The passage before and after, if it has changed. */
  readonly answer?: readonly ChangedRun[];
  readonly suggestion?: { readonly runs: readonly ChangedRun[]; readonly applies: boolean };
  /** The comment, then its replies. */
  readonly messages: readonly Message[];
}

export interface RowDifference<Row = Key> {
  readonly row: Row;
  readonly state?: 'new' | 'changed';
  /** For a changed row. */
  readonly runs?: readonly ChangedRun[];
  /** The words of the rows that stood after it. */
  readonly removed?: readonly string[];
}

export interface ViewReview<Row = Key> {
  /** Why no comment can be shown or added, as a sentence for the user. */
  readonly fault?: string;
  readonly threads: readonly ViewThread<Row>[];
  /** An agent that waits for a verdict. Unless it `approves`, it takes only feedback, and asks for approval itself. */
  readonly waiting?: { readonly id: string; readonly agent: string; readonly approves: boolean };
  /** `since` is "my review" or names a commit. */
  readonly comparison?: { readonly since: string; readonly differences: readonly RowDifference<Row>[] };
}
