import { readinessOf } from '../../shared/engine/readiness';
import type { Answer, Verdict } from '../../shared/engine/readiness/types';
import { checkWholePlan } from '../../shared/engine/check-whole-plan';
import type { PlanContext, Skipped } from '../../shared/core/types';
import type { PlanStatus } from '../../shared/workflows/progress/status';
import { Checker } from './checker';
import type { Project } from './project';

/** A question of the checklist. `detail` is what was read, or else what stands in the way. */
interface Readiness {
  readonly id: string;
  readonly question: string;
  readonly answer: Verdict;
  readonly detail: string;
}

export interface CheckedStatus extends PlanStatus {
  readonly readiness: readonly Readiness[];
  readonly skipped: readonly Skipped[];
}

function readiness({ id, question, verdict, evidence, notes, obstacles: [first] }: Answer): Readiness {
  return { id, question, answer: verdict, detail: evidence ?? [...notes, first?.message ?? ''].join(' ').trim() };
}

/** Adds to the status of each plan its readiness, and what a check of it leaves out. The two lists are in the same order. */
export async function withChecks(
  project: Project,
  statuses: readonly PlanStatus[],
  plans: readonly PlanContext[],
): Promise<CheckedStatus[]> {
  const checker = new Checker(project);
  const checked: CheckedStatus[] = [];
  for (const [index, status] of statuses.entries()) {
    const plan = plans[index];
    if (!plan) continue;
    const context = await checker.gather(plan);
    const { own, skipped } = await checkWholePlan(context);
    checked.push({ ...status, readiness: readinessOf(context, own).map(readiness), skipped });
  }
  return checked;
}
