import type { Edit } from '../../../document/model';
import type { Move } from '../../../records/ticks/types';

export type Side = 'before' | 'after';

export interface FileEdits {
  readonly path: string;
  /** They do not overlap. */
  readonly edits: readonly Edit[];
}

/** Moves for the progress file of the plan file at `path`. */
export interface FileMoves {
  readonly path: string;
  readonly moves: readonly Move[];
  /** The file that the blocks come from, if it is another. */
  readonly source?: string;
}

/** A change to a whole plan, which may have several files. */
export interface PlanChange {
  readonly files: readonly FileEdits[];
  /** To be applied in order, once the edits have been made. */
  readonly progress: readonly FileMoves[];
  readonly created?: readonly { readonly path: string; readonly text: string }[];
  /** Happens after the edits. */
  readonly renamed?: { readonly from: string; readonly to: string };
  /** The id of the step that was added. */
  readonly added?: string;
}

/** A refusal is a sentence that tells the user why not. */
export type Authored = PlanChange | { readonly refusal: string };
