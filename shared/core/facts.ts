/** What a plan stands on. Facts are shown, and never counted as problems. */

import type { Span } from '../document/model';
import type { Action } from './work';

/** `unknown` was looked for and not found. `unchecked` could not be looked for. */
export type Origin = 'repository' | 'plan' | 'library' | 'unknown' | 'unchecked';

/** A path from the root. Lines and columns start at 1. */
export interface Definition {
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

/** What is known of one path or name, however often the plan writes it. */
export interface Fact {
  readonly kind: 'path' | 'name';
  readonly name: string;
  readonly origin: Origin;
  /** Plain sentences: what was found, or why nothing was looked for. */
  readonly note: string;
  /** The declaration, or the cited lines. It is source text, and must stay text. */
  readonly excerpt?: { readonly text: string; readonly language: string } | undefined;
  readonly definitions: readonly Definition[];
  /** Where one of the plan's own code blocks declares it. */
  readonly offset?: number;
}

/** One place where the plan writes a path or a name. */
export interface FactUse extends Span {
  /** An index into `PlanFacts.facts`. */
  readonly fact: number;
  /** A mark would tell nothing here: the plan says "(new)" itself, or a block uses what another declares. */
  readonly isEvident: boolean;
}

export interface TouchedFile {
  readonly path: string;
  readonly action: Action;
  readonly exists: boolean;
  /** Where this file of the plan first says so. Undefined if only another part does. */
  readonly offset: number | undefined;
}

export interface PlanFacts {
  readonly facts: readonly Fact[];
  /** In order, and disjoint. */
  readonly uses: readonly FactUse[];
  readonly touched: readonly TouchedFile[];
}

export const NO_FACTS: PlanFacts = { facts: [], uses: [], touched: [] };
