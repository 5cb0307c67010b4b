import type { PlanContext, Problem } from '../../../core/types';
import type { Site } from '../../../core/work';
import { titleSpan } from '../../../core/sections';
import type { PlanFile } from '../../../core/steps';
import { lineAt } from '../../../document/lines';
import type { Span } from '../../../document/model';

/** A problem of the work that no line of the plan answers for. */
export function inWork({ plan }: PlanContext, { file, line }: Site, message: string): Problem {
  return { span: titleSpan(plan), site: { file, line }, message };
}

export const RUNS_IN_DIFF = 'The rule runs when [the work is compared with the plan](../../work.md).';

/** A place in the plan, which may lie in another of its parts. */
export function inPlan(context: PlanContext, { plan, path }: PlanFile, span: Span): Pick<Problem, 'span' | 'site'> {
  if (plan === context.plan) return { span };
  return { span: titleSpan(context.plan), site: { file: path, line: lineAt(plan, span.start) + 1 } };
}
