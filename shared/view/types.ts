/** What passes between the worker, which parses, and the host's document queue, which does not. */

import type { FileMoves } from '../methods/step/authoring/types';
import type { Detection, Finding, Skipped } from '../core/types';
import type { Action } from '../core/work';
import type { Edit, Span } from '../document/model';
import type { Address } from '../records/ticks/types';
import type { NewRowKind, Place, Side } from './protocol/messages';
import type { Picture } from '../core/pictures';
import type { ReviewAction, ViewReview } from './protocol/review';
import type { RowContent } from './protocol/rows';

export interface PlacedRow {
  readonly content: RowContent;
  /** Where its words stand, or the whole of a row that has none. */
  readonly span: Span;
  /** Indexes into `PlanView.rows`. */
  readonly children: readonly number[];
}

export interface PlacedFinding extends Finding {
  /** The index of the innermost row around it. */
  readonly row: number;
  /** The same for each of `related`. It means nothing for a place in another file. */
  readonly relatedRows: readonly number[];
}

export interface PlanView {
  /** The absolute path that `path` and the pictures' files are relative to. */
  readonly root?: string;
  readonly path: string;
  readonly detection: Detection;
  readonly skipped: readonly Skipped[];
  /** In document order; the first is the root. */
  readonly rows: readonly PlacedRow[];
  readonly findings: readonly PlacedFinding[];
  readonly pictures: readonly Picture[];
  readonly review?: ViewReview<number>;
  /** By the id of the comment that suggests it. */
  readonly suggestions?: Readonly<Record<string, Edit | undefined>>;
}

/** A review action whose rows have been resolved to a span of one version of the plan. */
export type ReviewRequest =
  | Exclude<ReviewAction, { type: 'add' }>
  | {
      readonly type: 'add';
      readonly text: string;
      readonly replacement?: string;
      readonly on?: { readonly text: string; readonly span: Span };
    };

/** A row operation whose keys have been resolved to indexes into `PlanView.rows`. */
export type RowChange = { readonly row: number } &
  /** `mark` is written in place of the usual mark for that state. */
  (
    | { readonly op: 'setDone'; readonly done: boolean; readonly mark?: string }
    | { readonly op: 'setText'; readonly text: string; readonly isNew?: boolean }
    | { readonly op: 'insert'; readonly place: Place; readonly kind: NewRowKind; readonly text: string }
    | { readonly op: 'remove' }
    | { readonly op: 'addFile'; readonly path: string; readonly action: Action }
    | { readonly op: 'move'; readonly side: Side; readonly sibling: number }
  );

/** Stands for the edited file where other files have a path, since it need not be on disk. */
export const THIS_FILE = '';

/** Edits of another file of the same plan, which hold only while it has this text. */
export interface OtherFile {
  readonly path: string;
  readonly text: string;
  readonly edits: readonly Edit[];
}

/** What a change means for the progress files of a tagged plan. */
export interface Bookkeeping {
  readonly tick?: Address & { readonly done: boolean };
  readonly moves?: readonly FileMoves[];
}

export interface Change {
  readonly edits: readonly Edit[];
  readonly others?: readonly OtherFile[];
  readonly progress?: Bookkeeping;
}

/** A refusal is a sentence that tells the user why not. */
export type ChangeOutcome = Change | { readonly refusal: string };
