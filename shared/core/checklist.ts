import type { PlanContext } from './types';

/**
 * What was read in answer to a question.
 * - A text shows the facts that meet it: "3 pieces of state, each with one owner".
 * - `judge`: the facts are there, and only a person can say whether they are good. `not-met`: what was read says no.
 *   `unread`: only a part of the answer could be read.
 * - Nothing: no fact was read. That is `unread` where its sections have words, and otherwise `not-met`.
 */
export type Evidence = string | { readonly verdict: 'judge' | 'not-met' | 'unread'; readonly note: string } | undefined;

export const unread = (note: string): Evidence => ({ verdict: 'unread', note });
export const judge = (note: string): Evidence => ({ verdict: 'judge', note });
export const notMet = (note: string): Evidence => ({ verdict: 'not-met', note });

/** One question of a method's own checklist. It is met when it has evidence and none of its rules has a finding. */
export interface ChecklistItem {
  readonly id: string;
  readonly question: string;
  readonly rules?: readonly string[];
  /** Section ids of the method's outline. One that is missing, unwritten or hollow keeps it from being met. */
  readonly sections?: readonly string[];
  /** Without it, only a person can judge the question. */
  readonly evidence?: (context: PlanContext) => Evidence;
  readonly hint?: Hint;
  /** A question about something that the plan does not have is left out, since "met" would be empty praise. */
  readonly askedIf?: (context: PlanContext) => boolean;
}

/** What to say of an item whose evidence is lacking. */
export interface Hint {
  readonly text: string;
  /** Rules whose findings, if there are any, say it better and may bring a fix. */
  readonly rules?: readonly string[];
  /** The section that holds the evidence. A plan may do without it, but not leave it unwritten. */
  readonly section?: string;
}
