/** What a plan's age and place mean for its checks. Rules know nothing of either: the runner applies this to them. */

import { isAboutOtherTree } from '../citations/facts/territory';
import { ageByWork, isBackground } from '../citations/facts/under-way';
import { endOf } from './lifecycle';
import { isOvertaken } from './overtaken';
import { perContext } from '../../core/per-context';
import { isEnglish } from '../../language/english';
import type { PlanContext, Problem, Rule } from '../../core/types';

export const NOT_ENGLISH = 'the plan is in another language than English';
const WORK_IS_THERE = 'much of what the plan creates is there already';
const OVERTAKEN = 'later plans have followed this one';

export const inEnglish: (context: PlanContext) => boolean = perContext(({ plan }) => isEnglish(plan));

export interface Leniency {
  /** One step turns a warning into advice, and advice into nothing. */
  readonly steps: number;
  readonly reason: string;
}

/** Why a rule does not run on this plan, if there is a reason. */
export function barTo(context: PlanContext, { subject, wording }: Rule): string | undefined {
  if (subject === 'code' || subject === 'work') {
    if (!context.workspace) return 'there is no workspace to compare the plan with';
    const end = endOf(context);
    if (end) return end.reason;
  } else if (subject === 'text' && !context.method.isStrict) {
    const end = endOf(context);
    if (end?.ending === 'archived') return end.reason;
  }
  return wording && !inEnglish(context) ? NOT_ENGLISH : undefined;
}

/** How far a problem is excused. This may list the whole workspace, so it is asked only once there is a problem. */
export function leniencyFor(context: PlanContext, { subject }: Rule, problem: Problem): Leniency | undefined {
  if (!subject) return undefined;
  const byAge = subject === 'code' ? driftOf(context, problem) : neglectOf(context, problem);
  if (byAge || subject === 'text' || problem.isSlip || problem.severity === 'info') return byAge;
  return isAboutOtherTree(context) ? { steps: 1, reason: 'the plan seems to be about another repository' } : undefined;
}

/** What a plan says of the code ages as its work is done, as later plans follow, and as its open tasks move on. */
function driftOf(context: PlanContext, { span }: Problem): Leniency | undefined {
  const steps = ageByWork(context);
  if (isOvertaken(context)) return { steps: steps + 1, reason: OVERTAKEN };
  if (isBackground(context, span)) return { steps: steps + 1, reason: 'most tasks of the plan are done' };
  return steps > 0 ? { steps, reason: WORK_IS_THERE } : undefined;
}

/** Nobody mends an ordinary plan that is behind the project, so its warnings are advice. */
function neglectOf(context: PlanContext, { severity }: Problem): Leniency | undefined {
  if (context.method.isStrict || severity === 'info') return undefined;
  const reason =
    endOf(context)?.reason ?? (isOvertaken(context) ? OVERTAKEN : ageByWork(context) === 2 ? WORK_IS_THERE : undefined);
  return reason === undefined ? undefined : { steps: 1, reason };
}
