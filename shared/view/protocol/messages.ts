/** Every message between the extension host and a view. docs/protocol.md gives the rules. */

import type { Detection, Severity, Skipped } from '../../core/types';
import type { Picture } from '../../core/pictures';
import type { Action } from '../../core/work';
import type { ReviewAction, ViewReview } from './review';
import type { Key, Row } from './rows';
import type { ChecklistData } from './checklist';
import type { CommandMessage } from './commands';
import type { ViewFacts } from './facts';

export const NEW_ROW_KINDS = ['paragraph', 'item', 'task', 'entry', 'tableRow', 'column', 'step'] as const;
export type NewRowKind = (typeof NEW_ROW_KINDS)[number];
export type Side = 'before' | 'after';
/** Beside a row, or as its last child. */
export type Place = Side | 'end';

/** The row that a gesture was aimed at, and the text that the user saw in it. */
interface Aimed {
  readonly key: Key;
  readonly expect: string;
}

export type RowOperation =
  | (Aimed & { readonly op: 'setDone'; readonly done: boolean })
  /** `isNew` says that the row is still in the field in which it was added. */
  | (Aimed & { readonly op: 'setText'; readonly text: string; readonly isNew?: boolean })
  | (Aimed & {
      readonly op: 'insert';
      readonly place: Place;
      readonly kind: NewRowKind;
      readonly newKey: Key;
      readonly text: string;
    })
  /** `expect` is the text of the row and of everything in it, subsections included. */
  | (Aimed & { readonly op: 'remove' })
  | (Aimed & { readonly op: 'move'; readonly side: Side; readonly sibling: Key });

export type Operation =
  | RowOperation
  | { readonly op: 'addFile'; readonly path: string; readonly action: Action }
  | { readonly op: 'fix'; readonly finding: string; readonly title: string }
  | { readonly op: 'save' }
  | { readonly op: 'review'; readonly action: ReviewAction }
  | { readonly op: 'applySuggestion'; readonly id: string };

export interface Intent {
  readonly type: 'intent';
  readonly viewId: string;
  /** Counts up from 1 for each `viewId`. */
  readonly intentId: number;
  /** The last settlement that the view has received. */
  readonly seen: number;
  readonly operation: Operation;
}

/** Typed text that is not known to be in the document. */
export interface UnsavedText {
  readonly id: string;
  readonly text: string;
}

export type ViewMessage =
  | { readonly type: 'hello'; readonly viewId: string }
  | Intent
  | { readonly type: 'backup'; readonly viewId: string; readonly texts: readonly UnsavedText[] }
  | CommandMessage
  /** Sent for each change in a field, and when its text is discarded. */
  | { readonly type: 'typing'; readonly isEdited: boolean }
  | { readonly type: 'ping' };

export interface ViewFinding {
  /** Stays the same while the rule says the same thing of the same row. */
  readonly id: string;
  /** The innermost row around it. */
  readonly key: Key;
  readonly rule: string;
  readonly severity: Severity;
  readonly message: string;
  readonly line: number;
  /** The other ends of a contradiction that lie in this file. */
  readonly related: readonly { readonly message: string; readonly line: number; readonly key: Key }[];
  /** The titles of its fixes. */
  readonly fixes: readonly string[];
}

export interface PlanSnapshot {
  /** The document version that it was made from. */
  readonly version: number;
  readonly detection: Detection;
  readonly skipped: readonly Skipped[];
  readonly rows: readonly Row[];
  readonly findings: readonly ViewFinding[];
  readonly pictures: readonly Picture[];
  readonly review?: ViewReview;
}

export interface DocumentInfo {
  readonly uri: string;
  readonly name: string;
  /** Why the document takes no edits, as a sentence for the user. */
  readonly locked?: string;
}

export interface Rejection {
  readonly intentId: number;
  readonly reason: string;
}

export interface Snapshot {
  readonly type: 'snapshot';
  readonly viewId: string;
  /** Every intent up to this one has either taken effect in `plan` or is listed in `rejected`. */
  readonly settledIntentId: number;
  readonly rejected: readonly Rejection[];
  /** Left out while the view follows no document. */
  readonly document?: DocumentInfo;
  /** Left out too if the document could not be read; `document.locked` then says why. */
  readonly plan?: PlanSnapshot;
}

export type HostMessage =
  | Snapshot
  /** Text that an earlier page on this document left behind. */
  | { readonly type: 'restore'; readonly viewId: string; readonly texts: readonly UnsavedText[] }
  /** The view now follows another document and must say hello again. */
  | { readonly type: 'switch' }
  | { readonly type: 'checklist'; readonly data: ChecklistData }
  /** Follows a snapshot, and only when the facts have changed. */
  | { readonly type: 'facts'; readonly facts: ViewFacts }
  | { readonly type: 'pong' };
