import { perContext } from '../../../core/per-context';
import type { PlanContext } from '../../../core/types';
import { pathFacts } from '../../citations/facts/path-facts';

export const BEGUN = 'the work has begun, so the code may already have changed as planned';

/** A task is ticked, or files that the plan creates are there. History cannot tell where plan and work share a commit. */
export const hasBegun: (context: PlanContext) => boolean = perContext((context) => {
  const created = new Map(
    pathFacts(context).flatMap((fact) =>
      fact.intent === 'create' && fact.firm && !fact.folder ? [[fact.path, fact.origin] as const] : [],
    ),
  );
  const there = [...created.values()].filter((origin) => origin === 'repository').length;
  return context.plan.tasks.some(({ done }) => done) || (there > 0 && there * 2 >= created.size);
});
