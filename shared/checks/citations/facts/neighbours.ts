import type { PlanContext } from '../../../core/types';
import { folderOf, isMarkdownPath, joinPath } from '../../../base/paths';
import { perContext } from '../../../core/per-context';
import { citationsOfPlan } from './in-plan';

const MAX_PLANS_READ = 20;

/** The plans that come last before this one in its folder, by name. */
const earlierPlans = perContext(({ workspace, path }): string[] => {
  const folder = folderOf(path);
  const plans = (workspace?.list(folder) ?? []).filter(isMarkdownPath).map((name) => joinPath(folder, name));
  return plans
    .filter((other) => other.localeCompare(path, 'en', { numeric: true }) < 0)
    .sort()
    .slice(-MAX_PLANS_READ);
});

/** A series of plans is often written in one sitting, and then each builds on files that do not exist yet. */
export function isCreatedByEarlierPlan(context: PlanContext, path: string): boolean {
  return earlierPlans(context).some((other) => {
    const plan = context.workspace?.read(other)?.includes(path) ? context.parseFile(other) : undefined;
    return (
      plan !== undefined &&
      citationsOfPlan(plan).some((cited) => cited.path === path && cited.intent === 'create' && cited.certain)
    );
  });
}
