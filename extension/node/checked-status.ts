import { skippedInPlan } from '../../shared/engine/skipped-in-plan';
import type { PlanContext, Skipped } from '../../shared/core/types';
import type { PlanStatus } from '../../shared/workflows/progress/status';
import { Checker } from './checker';
import type { Project } from './project';

export interface CheckedStatus extends PlanStatus {
  readonly skipped: readonly Skipped[];
}

/** Adds to the status of each plan what a check of it leaves out. The two lists are in the same order. */
export async function withSkipped(
  project: Project,
  statuses: readonly PlanStatus[],
  plans: readonly PlanContext[],
): Promise<CheckedStatus[]> {
  const checker = new Checker(project);
  const checked: CheckedStatus[] = [];
  for (const [index, status] of statuses.entries()) {
    const plan = plans[index];
    checked.push({ ...status, skipped: plan ? await skippedInPlan(await checker.gather(plan)) : [] });
  }
  return checked;
}
