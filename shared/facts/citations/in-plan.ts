import type { PlanContext } from '../../engine/types';
import { plainName } from '../../plan/headings';
import { perInline } from '../../plan/inline';
import type { Inline, Located, Passage, Piece, Plan, Span } from '../../plan/model';
import { spanIn } from '../../plan/spans';
import { commandLinesOf, commandLinesOfPlan, type CommandLine } from '../commands/find';
import { perContext } from '../per-context';
import { textRuns } from '../text-runs';
import { citedByCommands } from './in-commands';
import { inlineCitations } from './in-text';
import { perhaps, purposeOfLabel } from './intent';
import type { Citation, InlineCitation, Purpose } from './types';

/** The paths in a passage, a step's entry or any other run of text, with the intent that its own words give. */
export function citationsIn(located: Located): Citation[] {
  return citationsFromStart(located.inline).map((citation) => moved(citation, located));
}

const citationsFromStart = perInline((inline) => {
  const holder: Located = { start: 0, end: 0, inline };
  return inlineCitations(inline).map((cited) => placed(cited, holder, (piece) => spanIn(holder, piece)));
});

/** Every path in a plan, shell blocks included, in order. Labels such as "Files to create" lend their intent. */
export function citationsOfPlan(
  plan: Plan,
  commandLines: readonly CommandLine[] = commandLinesOfPlan(plan),
): Citation[] {
  const citations: Citation[] = [];
  let leadIn: Passage | undefined;
  for (const run of textRuns(plan)) {
    const passage = isPassage(run) ? run : undefined;
    for (const fromStart of citationsFromStart(run.inline)) {
      const citation = moved(fromStart, run);
      const purpose = passage && citation.intent === 'mention' ? labelled(passage, citation, leadIn) : undefined;
      citations.push(purpose ? Object.assign(citation, purpose) : citation);
    }
    if (passage && !passage.item && !passage.row) leadIn = passage;
  }
  for (const { form, commands, holder, spanOf } of commandLines) {
    if (form === 'fence') citations.push(...citedByCommands(commands).map((cited) => placed(cited, holder, spanOf)));
  }
  return citations.sort((a, b) => a.start - b.start);
}

export const citationsOf: (context: PlanContext) => readonly Citation[] = perContext((context) =>
  citationsOfPlan(context.plan, commandLinesOf(context)),
);

export function isPassage(holder: Citation['holder']): holder is Passage {
  return 'row' in holder;
}

function placed(
  cited: InlineCitation,
  holder: Citation['holder'],
  spanOf: (piece: Pick<Piece, 'from' | 'to'>) => Span,
): Citation {
  const { path, folder, form, intent, certain, hedged, absent, present, lines, address } = cited;
  const { start, end } = spanOf(cited);
  const pathSpan = address
    ? { start: holder.start + address.start, end: holder.start + address.end }
    : spanOf({ from: cited.from, to: cited.pathTo });
  return {
    start,
    end,
    path,
    folder,
    form,
    intent,
    certain,
    hedged,
    absent,
    present,
    pathSpan,
    lines: lines && Object.assign(spanOf(lines), { first: lines.first, last: lines.last }),
    symbols: cited.symbols.map((symbol) => ({ name: symbol.text, ...spanOf(symbol) })),
    holder,
  };
}

/** Written out, since this runs for each citation on each keystroke and a spread is several times slower. */
function moved(citation: Citation, holder: Located): Citation {
  const { start, end, path, folder, form, intent, certain, hedged, absent, present, pathSpan, lines, symbols } =
    citation;
  const by = holder.start;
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

const labelPurpose: (inline: Inline) => Purpose | undefined = perInline(({ prose }) =>
  prose.length > 80 ? undefined : purposeOfLabel(plainName(prose.replace(/\(.*\)/, ''))),
);

/** A cell that gives the kind of change, alone or before a dash: "Modify — register the tool". */
const cellPurpose: (inline: Inline) => Purpose | undefined = perInline(({ prose }) => {
  const [label = ''] = prose.slice(0, 40).split(/ ?[—–:(]| - |\. /, 1);
  if (label.length < 24) return purposeOfLabel(plainName(label));
  return /^(?:new|create)\b/i.test(label) ? perhaps('create') : undefined;
});

/** A label speaks only of the path that opens an item or cell. */
function labelled(passage: Passage, citation: Citation, leadIn: Passage | undefined): Purpose | undefined {
  const { row, item, section, inline } = passage;
  if (citation.start > passage.start + inline.sourceOffset(0) || citation.form === 'command') return undefined;
  const column = row?.table.header.cells[row.cells.indexOf(passage)];
  const parent = section.parent?.level === 1 ? undefined : section.parent;
  const labels = [column, item?.parent?.lead, (item ?? row) && leadIn, section.heading, parent?.heading];
  return [
    ...(row?.cells ?? []).map((cell) => (cell === passage ? undefined : cellPurpose(cell.inline))),
    ...labels.map((label) => (label && label !== passage ? labelPurpose(label.inline) : undefined)),
  ].find(Boolean);
}
