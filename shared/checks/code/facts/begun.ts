import { perContext } from '../../../core/per-context';
import type { PlanContext } from '../../../core/types';
import { isMostlyBuilt, pathFacts } from '../../citations/facts/path-facts';

export const BEGUN = 'the work has begun, so the code may already have changed as planned';

/** A task is ticked, or files that the plan creates are there. History cannot tell where plan and work share a commit. */
export const hasBegun: (context: PlanContext) => boolean = perContext(
  (context) => context.plan.tasks.some(({ done }) => done) || isMostlyBuilt(context),
);

/** The plan creates this file, and it has been written, perhaps otherwise than planned. */
export const isOwnWork = (context: PlanContext, path: string): boolean =>
  hasBegun(context) && pathFacts(context).some((fact) => fact.path === path && fact.intent === 'create' && fact.firm);
