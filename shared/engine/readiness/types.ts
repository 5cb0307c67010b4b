import type { Severity } from '../../core/types';

/**
 * - `met`: the facts that answer it were read, and nothing speaks against them.
 * - `unread`: its section has words, but nothing that answers it could be read from them.
 * - `judge`: only a person can judge it.
 * - `not-checked`: nothing speaks against it, but a rule that it rests on did not run.
 */
export type Verdict = 'met' | 'not-met' | 'unread' | 'judge' | 'not-checked';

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
  /** What was read, where it is met. */
  readonly evidence?: string;
  /** The first few; `more` counts the rest. */
  readonly obstacles: readonly Obstacle[];
  readonly more: number;
  /** What no finding says: what is lacking, or why the item was not checked. */
  readonly notes: readonly string[];
  /** The heading of the section that answers it. */
  readonly place?: Place;
}
