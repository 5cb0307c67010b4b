import type { PlanContext } from '../../../core/types';
import { plainName } from '../../../document/headings';
import { perInline } from '../../../document/inline';
import type { Inline, Located, Passage, Piece, Plan, Row, Span } from '../../../document/model';
import { spanIn } from '../../../base/spans';
import { commandLinesOf, commandLinesOfPlan, type CommandLine } from '../../shell/find';
import { perContext } from '../../../core/per-context';
import { columnName, headerAbove } from '../../../document/points';
import { perVersion } from '../../../document/per-version';
import { textRuns } from '../../../document/text-runs';
import { citedByCommands } from './in-commands';
import { citedInListings } from './in-listings';
import { inlineCitations } from './in-text';
import { perhaps, purposeOfLabel } from './intent';
import type { Citation, InlineCitation, Purpose } from './types';

/** The paths in a passage, a step's entry or any other run of text, with the intent that its own words give. */
export function citationsIn(located: Located): Citation[] {
  return measuredIn(located.inline).map((citation) => placed(citation, located, located.start));
}

const measuredIn = perInline((inline) => {
  const holder: Located = { start: 0, end: 0, inline };
  return inlineCitations(inline).map((cited) => measured(cited, (piece) => spanIn(holder, piece)));
});

/** Every path in a plan, shell blocks included, in order. Labels such as "Files to create" lend their intent. */
export function citationsOfPlan(
  plan: Plan,
  commandLines: readonly CommandLine[] = commandLinesOfPlan(plan),
): Citation[] {
  const citations = citedInListings(plan);
  let leadIn: Passage | undefined;
  for (const run of textRuns(plan)) {
    const passage = isPassage(run) ? run : undefined;
    const cited = measuredIn(run.inline);
    if (cited.length > 0 && passage && holdsNames(passage)) continue;
    for (const each of cited) {
      const citation = placed(each, run, run.start);
      const purpose = passage && citation.intent === 'mention' ? labelled(passage, citation, leadIn) : undefined;
      citations.push(purpose ? Object.assign(citation, purpose) : citation);
    }
    if (passage && !passage.item && !passage.row) leadIn = passage;
  }
  for (const { form, commands, holder, spanOf } of commandLines) {
    if (form === 'fence')
      citations.push(...citedByCommands(commands).map((cited) => placed(measured(cited, spanOf), holder, 0)));
  }
  return citations.sort((a, b) => a.start - b.start);
}

export const citationsOf: (context: PlanContext) => readonly Citation[] = perContext((context) =>
  citationsOfPlan(context.plan, commandLinesOf(context)),
);

export function isPassage(holder: Citation['holder']): holder is Passage {
  return 'row' in holder;
}

/** A citation with its spans, which are not yet counted from the start of the plan. */
interface Measured extends Pick<Citation, 'start' | 'end' | 'pathSpan' | 'lines' | 'symbols'> {
  readonly cited: InlineCitation;
}

function measured(cited: InlineCitation, spanOf: (piece: Pick<Piece, 'from' | 'to'>) => Span): Measured {
  const { lines, address, from, pathTo } = cited;
  const { start, end } = spanOf(cited);
  return {
    cited,
    start,
    end,
    pathSpan: address ?? spanOf({ from, to: pathTo }),
    lines: lines && Object.assign(spanOf(lines), { first: lines.first, last: lines.last }),
    symbols: cited.symbols.map((symbol) => ({ name: symbol.text, ...spanOf(symbol) })),
  };
}

/** Written out, since this runs for each citation on each keystroke and a spread is several times slower. */
function placed(
  { cited, start, end, pathSpan, lines, symbols }: Measured,
  holder: Citation['holder'],
  by: number,
): Citation {
  const { path, folder, form, intent, certain, hedged, absent, present } = cited;
  return {
    start: start + by,
    end: end + by,
    path,
    folder,
    form,
    intent,
    certain,
    hedged,
    absent,
    present,
    pathSpan: { start: pathSpan.start + by, end: pathSpan.end + by },
    lines: lines && { start: lines.start + by, end: lines.end + by, first: lines.first, last: lines.last },
    symbols:
      symbols.length === 0
        ? symbols
        : symbols.map((symbol) => ({ name: symbol.name, start: symbol.start + by, end: symbol.end + by })),
    holder,
  };
}

/** A branch `fix/codes.js` or a package `team/kit.go` only looks like a path. */
function holdsNames(cell: Passage): boolean {
  const column = headerAbove(cell);
  return column !== undefined && /^(?:branch|remote|package|installed copy|runs)$/.test(columnName(column.inline));
}

const labelPurpose: (inline: Inline) => Purpose | undefined = perInline(({ prose }) =>
  prose.length > 80 ? undefined : purposeOfLabel(plainName(prose.replace(/\(.*\)/, ''))),
);

/** A cell that gives the kind of change, alone or before a dash: "Modify — register the tool". */
const cellPurpose: (inline: Inline) => Purpose | undefined = perInline(({ prose }) => {
  const [label = ''] = prose.slice(0, 40).split(/ ?[—–:(]| - |\. /, 1);
  if (label.length < 24) return purposeOfLabel(plainName(label));
  return /^(?:new|create)\b/i.test(label) ? perhaps('create') : undefined;
});

const labelCells = perVersion((row: Row) => row.cells.filter((cell) => cellPurpose(cell.inline)));

/** A label speaks only of the path that opens an item or cell. */
function labelled(passage: Passage, citation: Citation, leadIn: Passage | undefined): Purpose | undefined {
  const { row, item, section, inline } = passage;
  if (citation.start > passage.start + inline.sourceOffset(0) || citation.form === 'command') return undefined;
  const parent = section.parent?.level === 1 ? undefined : section.parent;
  const labelCell = row && labelCells(row).find((cell) => cell !== passage);
  const labels = [headerAbove(passage), item?.parent?.lead, (item ?? row) && leadIn, section.heading, parent?.heading];
  return [
    labelCell && cellPurpose(labelCell.inline),
    ...labels.map((label) => (label && label !== passage ? labelPurpose(label.inline) : undefined)),
  ].find(Boolean);
}
