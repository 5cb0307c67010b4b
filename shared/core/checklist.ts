import type { PlanContext } from './types';

/**
 * One question of a method's own checklist. It is met when its sections are written, its evidence is there and none of
 * its rules has a finding. With no rules, sections or evidence, only a person can judge it.
 */
export interface ChecklistItem {
  readonly id: string;
  readonly question: string;
  readonly rules?: readonly string[];
  /** Section ids of the method's outline. */
  readonly sections?: readonly string[];
  readonly evidence?: (context: PlanContext) => boolean;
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
