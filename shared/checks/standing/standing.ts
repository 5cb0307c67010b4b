/** What a plan's age and place mean for its checks. Rules know nothing of either: the runner applies this to them. */

import { isAboutOtherTree } from '../citations/facts/territory';
import { leniencyByHistory } from './by-history';
import { COMMITTED_LATE, isCommittedLate } from './committed-late';
import { ALL_DONE, endOf } from '../lifecycle/lifecycle';
import { OLD_PLAN } from '../../core/history';
import type { PlanContext, Problem, Rule } from '../../core/types';
import { inEnglish, NOT_ENGLISH } from '../../language/english';

export interface Leniency {
  /** `lower` turns a warning into advice, and drops advice. */
  readonly effect?: 'lower' | 'drop';
  /** As in `Skipped`. There is none where another finding tells the same. */
  readonly reason?: string;
  /** A further sentence for the message. */
  readonly remark?: string;
}

const isOld = ({ history, isFresh, evenIfOld }: PlanContext): boolean =>
  history?.isLive === false && !isFresh && !evenIfOld;

/** Why a rule does not run on this plan, if there is a reason. */
export function barTo(context: PlanContext, { subject, wording, hasOwnRecord }: Partial<Rule>): string | undefined {
  if (subject === 'code' || subject === 'work' || subject === 'ticks') {
    if (!context.workspace) return 'there is no workspace to compare the plan with';
    const end = endOf(context);
    // Ticking every box of a live plan must not switch off the check of its ticks.
    if (end && !(subject === 'ticks' && end.reason === ALL_DONE && context.history?.isLive)) return end.reason;
    if (isOld(context) && !hasOwnRecord) return OLD_PLAN;
  } else if (subject === 'text' && !context.method.isStrict) {
    const end = endOf(context);
    if (end && (end.ending === 'archived' || isOld(context))) return end.reason;
    if (isOld(context)) return OLD_PLAN;
  }
  return wording && !inEnglish(context) && (wording === true || wording(context)) ? NOT_ENGLISH : undefined;
}

/** How far a problem is excused. This may ask git or list the whole workspace, so it waits until there is a problem. */
export function leniencyFor(
  context: PlanContext,
  { subject, hasOwnRecord }: Rule,
  problem: Problem,
): Leniency | undefined {
  if (!subject) return undefined;
  const byHistory = subject === 'code' && !hasOwnRecord ? leniencyByHistory(context, problem) : undefined;
  if (subject === 'code' && !hasOwnRecord && !byHistory && isCommittedLate(context))
    return { effect: 'drop', reason: COMMITTED_LATE };
  if (byHistory || problem.severity === 'info') return byHistory;
  if (subject === 'text') {
    // Nobody mends an ordinary plan that is finished.
    const end = !context.method.isStrict ? endOf(context) : undefined;
    return end && { effect: 'lower', reason: end.reason };
  }
  return !problem.isSlip && isAboutOtherTree(context)
    ? { effect: 'lower', reason: 'the plan seems to be about another repository' }
    : undefined;
}
