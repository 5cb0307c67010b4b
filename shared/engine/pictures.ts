import { todoGraph } from '../checks/tasks/picture';
import type { Picture } from '../core/pictures';
import type { PlanContext } from '../core/types';
import { partsOf } from './load';

/** The pictures that a plan's facts are enough for. */
export function picturesOf(context: PlanContext): Picture[] {
  return [...partsOf(context.method).pictures, todoGraph].flatMap((draw) => draw(context) ?? []);
}
