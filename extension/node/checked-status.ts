import { skippedInPlan } from '../../shared/engine/skipped-in-plan';
import type { PlanContext, Skipped } from '../../shared/core/types';
import type { PlanStatus } from '../../shared/workflows/progress/status';

export interface CheckedStatus extends PlanStatus {
  readonly skipped: readonly Skipped[];
}

/** Adds to the status of each plan what a check of it leaves out. The two lists are in the same order. */
export function withSkipped(statuses: readonly PlanStatus[], plans: readonly PlanContext[]): Promise<CheckedStatus[]> {
  return Promise.all(
    statuses.map(async (status, index) => {
      const plan = plans[index];
      return { ...status, skipped: plan ? await skippedInPlan(plan) : [] };
    }),
  );
}
