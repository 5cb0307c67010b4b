import { quote } from '../../../base/quote';
import { perContext } from '../../../core/per-context';
import type { PlanContext } from '../../../core/types';
import { placeholdersIn } from '../../../document/placeholders';
import { cue } from '../../../document/points';
import { buildSequenceOf, workstreamsOf, type Workstream } from '../facts';

/** One workstream for each stretch of text, so that a range is reported once. Parked ones and those with a placeholder are left out. */
export const writtenWorkstreams: (context: PlanContext) => readonly Workstream[] = perContext((context) =>
  workstreamsOf(context)
    .filter((each, index, all) => each.start !== all[index - 1]?.start)
    .filter((each) => !isParked(each))
    .filter(({ passages }) => passages.every(({ inline }) => placeholdersIn(inline).length === 0)),
);

/** The workstreams that the build sequence does not name. Those of a range share their text, and count as one. */
export const unplacedOf: (context: PlanContext) => readonly Workstream[] = perContext((context) => {
  const { references, dependencies } = buildSequenceOf(context);
  // Being waited for gives a workstream no place, unless the sequence is prose or a drawing.
  const waitedFor = new Set(
    dependencies
      .filter(({ step, prerequisite, start }) => step?.position !== undefined && prerequisite.start === start)
      .map(({ start }) => start),
  );
  const placed = new Set(references.filter(({ start }) => !waitedFor.has(start)).map(({ workstream }) => workstream));
  return workstreamsOf(context)
    .filter((each) => !placed.has(each) && !isParked(each))
    .filter((each, index, all) => each.start !== all[index - 1]?.start);
});

const parked = cue(
  /(?:[([]|[—–·:,-] )(?:out of scope|no (?:code )?changes?|unchanged|deferred|dropped|not (?:scheduled|in this plan)|separate plan|(?:already )?(?:done|shipped)(?=[)\]]|$))/i,
);

/** Its title says that there is nothing to build, so it needs neither a depth nor a step. */
const isParked = ({ passages: [first], label }: Workstream): boolean =>
  first !== undefined && first.start + (parked(first.inline)?.from ?? Infinity) < label.end;

/** How a message calls a workstream: `WS2`, `workstream B` or its name in quotes. */
export function called({ id, key }: Workstream): string {
  if (key === undefined) return quote(id, 40);
  return /^(?:[A-Z]|\d+)$/.test(id) ? `workstream ${id}` : id;
}
