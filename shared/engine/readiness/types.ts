import type { Severity } from '../../core/types';

/**
 * - `manual`: only a person can judge it.
 * - `unchecked`: nothing speaks against it, but a rule that it rests on did not run.
 */
export type Verdict = 'met' | 'unmet' | 'manual' | 'unchecked';

export interface Place {
  readonly line: number;
  /** Given when it lies in another file of the plan; relative to the root. */
  readonly file?: string;
}

/** A finding that keeps an item from being met. */
export interface Obstacle extends Place {
  readonly rule: string;
  readonly severity: Severity;
  readonly message: string;
  /** The titles of its fixes. */
  readonly fixes: readonly string[];
}

/** The answer to one question of a checklist. */
export interface Answer {
  readonly id: string;
  readonly question: string;
  readonly verdict: Verdict;
  /** The first few; `more` counts the rest. */
  readonly obstacles: readonly Obstacle[];
  readonly more: number;
  /** What no finding says: what is lacking, or why the item was not checked. */
  readonly notes: readonly string[];
  /** The heading of the section that answers it. */
  readonly place?: Place;
}
