import type { PlanContext } from '../../shared/core/types';
import { type PlanStatus, planStatus } from '../../shared/workflows/progress/status';
import { hashFiles, treeDigest } from './git/git';

/** The status of plans under one root, with stale evidence marked. Git is asked only if there is evidence. */
export async function currentStatus(root: string, plans: readonly PlanContext[]): Promise<PlanStatus[]> {
  const statuses = plans.map((context) => planStatus(context));
  const criteria = statuses.flatMap(({ steps, verified }) => steps ?? verified ?? []).flatMap((step) => step.criteria);
  const hashes = criteria.some(({ evidence }) => evidence) ? await hashFiles(root) : undefined;
  return hashes ? plans.map((context) => planStatus(context, (path) => treeDigest(hashes, path))) : statuses;
}
