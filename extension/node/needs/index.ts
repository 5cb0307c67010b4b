import type { Ports, Unknown } from '../../../shared/core/ports';
import type { PlanContext } from '../../../shared/core/types';
import type { Project } from '../project';

/** Hovers and marks stand in `anything`, and are shown even for a plan that is not held against the code. */
export type Purpose = 'findings' | 'anything';

/**
 * Says what a plan needs of one port, and gathers it. Undefined if it needs nothing. Read files through
 * `context.workspace`, which has unsaved text and notes what the result depends on.
 */
export type Need<Port> = (
  context: PlanContext,
  project: Project,
  purpose: Purpose,
) => Promise<Port | Unknown | undefined>;

/** In order: each is given a context with the ports before it. Each is loaded when a plan is first checked. */
export const NEEDS: { readonly [Name in Exclude<keyof Ports, 'work'>]: () => Promise<Need<Ports[Name]>> } = {
  history: async () => (await import('./history')).gatherHistory,
  symbols: async () => (await import('./symbols')).gatherSymbols,
};
