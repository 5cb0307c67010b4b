import type { PlanContext, PlanKind } from '../../engine/types';
import type { Picture } from '../../protocol/pictures';
import { stepGraph, todoGraph, workstreamGraph } from './dependencies';
import { matrixGraph, ownershipGraph } from './ownership';
import { triggerGrid } from './triggers';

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
