// The conflicts of the matrix, and what the later sections make of each.
import { groupBy } from '../../../base/group';
import { perContext } from '../../../core/per-context';
import { writtenPassages } from '../../../core/sections';
import type { PlanContext } from '../../../core/types';
import { perInline } from '../../../document/inline';
import { anyOf } from '../../../language/words';
import { matrixOf } from './matrix';
import { rowsNamedIn, uptakeOf, type Uptake } from './naming';
import { roadmapOf } from './roadmap';
import type { MatrixRow } from './types';

/** Words with which a report keeps a second copy. */
export const ON_PURPOSE: RegExp = anyOf(
  String.raw`(?<!\b(?:not|never) (?:\w+ )?)(?:on purpose|deliberate(?:ly)?|intentional(?:ly)?|by design|(?<=\(|, )intended|benign|harmless|cache only|read-only (?:mirror|copy|cache|replica)(?= \||$)|we accept|accepted (?:for now|risk)|won't fix|is accept(?:ed|able)|no (?:change|action) (?:is )?(?:needed|planned|required)|(?:leave|left) (?:it )?(?:alone|as it is|as is))`,
);

/** All that a row says. */
export const rowText = ({ fields }: MatrixRow): string =>
  Object.values(fields)
    .map(({ text }) => text.slice(0, 400))
    .join(' | ');

export interface Conflict {
  readonly row: MatrixRow;
  readonly uptake: Uptake;
}

/** A step that only watches a variable settles nothing. */
const onlyWatches = perInline(({ prose }) =>
  /^(?:(?:add|write) (?:\S+ ){0,3}(?:tests?|logging|logs|telemetry|metrics?)|monitor|investigate|look (?:into|at)|think about|explore|discuss|revisit|document|log)\b[^.;]*\.?$/i.test(
    prose,
  ),
);

/** The contested rows that the report does not mean to keep, and whether the roadmap takes each up. */
export const conflictsOf: (context: PlanContext) => readonly Conflict[] = perContext((context) => {
  const verdicts = writtenPassages(context, 'redundancy-analysis')
    .filter(({ inline }) => ON_PURPOSE.test(inline.prose))
    .flatMap((passage) => passage.row?.cells ?? [passage]);
  const accepted = new Set(rowsNamedIn(context, verdicts));
  // A "No" with a reason says that the several owners are no conflict.
  const isExplained = ({ redundant, fields }: MatrixRow): boolean =>
    redundant === false && /\w\W+\w/.test(fields.redundancy?.text ?? '');
  const rows = matrixOf(context).rows.filter(
    (row) =>
      row.contested &&
      row.names.length > 0 &&
      !accepted.has(row) &&
      !isExplained(row) &&
      !ON_PURPOSE.test(rowText(row)),
  );
  const about = new Set(
    roadmapOf(context).flatMap(({ lead, row, passages, rows: named }) =>
      (row ? named : rowsNamedIn(context, [lead])).some(({ contested }) => contested) ? passages : [],
    ),
  );
  const passages = writtenPassages(context, 'sovereignty-roadmap').filter(
    ({ row }) => !row || row !== row.table.header,
  );
  const byWatching = groupBy(passages, ({ inline }) => onlyWatches(inline));
  const working = uptakeOf(context, rows, byWatching.get(false) ?? [], about);
  const watched = new Set(rowsNamedIn(context, byWatching.get(true) ?? []));
  return rows.map((row) => {
    const uptake = working(row);
    return { row, uptake: uptake === 'no' && watched.has(row) ? 'maybe' : uptake };
  });
});

/** The rows that are marked as redundant, and whether the redundancy analysis takes each up. */
export const copiesOf: (context: PlanContext) => readonly Conflict[] = perContext((context) => {
  const rows = matrixOf(context).rows.filter(({ redundant, contested }) => redundant && contested);
  const uptake = uptakeOf(context, rows, writtenPassages(context, 'redundancy-analysis'));
  return rows.map((row) => ({ row, uptake: uptake(row) }));
});
