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
}
