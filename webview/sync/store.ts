import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Detection, Skipped } from '../../shared/core/types';
import type { DocumentInfo, NewRowKind, Place, UnsavedText, ViewFinding } from '../../shared/view/protocol/messages';
import type { ViewFacts } from '../../shared/view/protocol/facts';
import type { Picture } from '../../shared/core/pictures';
import type { Aim, ViewReview } from '../../shared/view/protocol/review';
import type { Key, RowKind, Rows } from '../../shared/view/protocol/rows';
import type { ChecklistData } from '../../shared/view/protocol/checklist';

/** The text in the one open field. */
export interface Draft extends UnsavedText {
  readonly key: Key;
  readonly kind: RowKind | NewRowKind;
  /** The row's text when the field was opened. */
  readonly expect: string;
  /** Set if the text is for a new row at `key`, and not for that row itself. */
  readonly adding?: { readonly place: Place; readonly kind: NewRowKind };
  /** Set once a save has written the new row, while its field stays open. */
  readonly isNew?: boolean;
  /** Kept so that a field which has to be drawn anew carries on where it was. */
  readonly caret: number;
}

/** A comment, a suggestion or a reply that is being written. Unlike a field, several may be open. */
export interface Note extends UnsavedText {
  /** Left out for the whole plan, and in a thread. */
  readonly aim?: Aim;
  readonly quote?: string;
  readonly replacement?: string;
  /** The thread that it answers, or whose first comment it rewrites. */
  readonly thread?: { readonly id: string; readonly type: 'reply' | 'edit' };
}

export interface ViewState {
  readonly connection: 'connecting' | 'ready' | 'lost';
  readonly document: DocumentInfo | undefined;
  readonly detection: Detection | undefined;
  readonly skipped: readonly Skipped[];
  /** The last snapshot's rows with the pending intents laid over them. Unchanged rows keep their identity. */
  readonly rows: Rows;
  readonly findings: readonly ViewFinding[];
  readonly findingsByRow: ReadonlyMap<Key, readonly ViewFinding[]>;
  readonly pictures: readonly Picture[];
  readonly review: ViewReview | undefined;
  readonly notes: readonly Note[];
  /** Whether any intent is unsettled. */
  readonly waiting: boolean;
  readonly draft: Draft | undefined;
  readonly recovered: readonly UnsavedText[];
  /** Why the last gesture was refused. */
  readonly notice: string | undefined;
  /** Sent to the checklist alone. */
  readonly checklist: ChecklistData | undefined;
  /** Sent to the plan editor alone. */
  readonly facts: ViewFacts | undefined;
}

export type ViewStore = StoreApi<ViewState>;

/** A passive bucket: only the controller writes to it, and nothing that it holds sends a message. */
export function createViewStore(): ViewStore {
  return createStore<ViewState>(() => ({
    connection: 'connecting',
    document: undefined,
    detection: undefined,
    skipped: [],
    rows: new Map(),
    findings: [],
    findingsByRow: new Map(),
    pictures: [],
    review: undefined,
    notes: [],
    waiting: false,
    draft: undefined,
    recovered: [],
    notice: undefined,
    checklist: undefined,
    facts: undefined,
  }));
}

/** Whether gestures that edit are pointless now. */
export function isLocked(state: ViewState): boolean {
  return state.connection !== 'ready' || state.document?.locked !== undefined;
}
