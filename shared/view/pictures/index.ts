import type { PlanContext, PlanKind } from '../../core/types';
import type { Picture } from '../../core/pictures';
import { stepGraph, todoGraph, workstreamGraph } from './dependencies';
import { matrixGraph, ownershipGraph } from '../../methods/stateful/pictures/ownership';
import { triggerGrid } from '../../methods/stateful/pictures/triggers';

const DRAWINGS: Readonly<Record<PlanKind, readonly ((context: PlanContext) => Picture | undefined)[]>> = {
  stateful: [ownershipGraph, triggerGrid],
  audit: [matrixGraph],
  ecosystem: [workstreamGraph],
  step: [stepGraph],
  generic: [],
};

/** The pictures that a plan's facts are enough for. */
export function picturesOf(context: PlanContext): Picture[] {
  return [...DRAWINGS[context.kind], todoGraph].flatMap((draw) => draw(context) ?? []);
}
