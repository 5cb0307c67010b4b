import { perContext } from '../../../core/per-context';
import type { PlanContext } from '../../../core/types';
import { pathFacts } from '../../citations/facts/path-facts';

export const BEGUN = 'the work has begun, so the code may already have changed as planned';

/** So many new files are not there by chance. */
const MANY_BUILT = 3;

/** A task is ticked, or files that the plan creates are there. History cannot tell where plan and work share a commit. */
export const hasBegun: (context: PlanContext) => boolean = perContext((context) => {
  const created = new Map(
    pathFacts(context).flatMap((fact) =>
      fact.intent === 'create' && fact.firm && !fact.folder ? [[fact.path, fact.origin] as const] : [],
    ),
  );
  const there = [...created.values()].filter((origin) => origin === 'repository').length;
  return context.plan.tasks.some(({ done }) => done) || there >= MANY_BUILT || (there > 0 && there * 2 >= created.size);
});

/** The plan creates this file, and it has been written, perhaps otherwise than planned. */
export const isOwnWork = (context: PlanContext, path: string): boolean =>
  hasBegun(context) && pathFacts(context).some((fact) => fact.path === path && fact.intent === 'create' && fact.firm);
