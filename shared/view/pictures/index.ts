import type { PlanContext } from '../../engine/types';
import type { Picture } from '../../protocol/pictures';
import { stepGraph } from './steps';

/** The pictures that a plan's facts are enough for. */
export function picturesOf(context: PlanContext): Picture[] {
  return [stepGraph(context)].filter((picture) => picture !== undefined);
}
