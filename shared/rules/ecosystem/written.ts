import type { PlanContext } from '../../engine/types';
import { workstreamsOf, type Workstream } from '../../facts/ecosystem';
import { perContext } from '../../facts/per-context';
import { placeholdersIn } from '../../plan/placeholders';
import { quote } from '../quote';

/** One workstream for each stretch of text, so that a range is reported once. Those with a placeholder are left out. */
export const writtenWorkstreams: (context: PlanContext) => readonly Workstream[] = perContext((context) =>
  workstreamsOf(context)
    .filter((each, index, all) => each.start !== all[index - 1]?.start)
    .filter(({ passages }) => passages.every(({ inline }) => placeholdersIn(inline).length === 0)),
);

/** How a message calls a workstream: `WS2`, `workstream B` or its name in quotes. */
export function called({ id, key }: Workstream): string {
  if (key === undefined) return quote(id, 40);
  return /^(?:[A-Z]|\d+)$/.test(id) ? `workstream ${id}` : id;
}
