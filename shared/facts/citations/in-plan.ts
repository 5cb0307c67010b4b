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
import { purposeOfLabel } from './intent';
import type { Citation, InlineCitation, Purpose } from './types';

/** The paths in a passage, a step's entry or any other run of text, with the intent that its own words give. */
export function citationsIn(located: Located): Citation[] {
  return inlineCitations(located.inline).map((cited) => placed(cited, located, (piece) => spanIn(located, piece)));
}

/** Every path in a plan, shell blocks included, in order. Labels such as "Files to create" lend their intent. */
export function citationsOfPlan(
  plan: Plan,
  commandLines: readonly CommandLine[] = commandLinesOfPlan(plan),
): Citation[] {
  const citations: Citation[] = [];
  let leadIn: Passage | undefined;
  for (const run of textRuns(plan)) {
    const passage = isPassage(run) ? run : undefined;
    for (const citation of citationsIn(run)) {
      const purpose = passage && citation.intent === 'mention' ? labelled(passage, citation, leadIn) : undefined;
      citations.push(purpose ? { ...citation, ...purpose } : citation);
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
  const { path, folder, form, intent, certain, hedged, absent, lines, address } = cited;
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
    pathSpan,
    lines: lines && { first: lines.first, last: lines.last, ...spanOf(lines) },
    symbols: cited.symbols.map((symbol) => ({ name: symbol.text, ...spanOf(symbol) })),
    holder,
  };
}

const labelPurpose: (inline: Inline) => Purpose | undefined = perInline(({ prose }) =>
  prose.length > 80 ? undefined : purposeOfLabel(plainName(prose.replace(/\(.*\)/, ''))),
);

/** A label speaks only of the path that opens an item or cell. */
function labelled(passage: Passage, citation: Citation, leadIn: Passage | undefined): Purpose | undefined {
  const { row, item, section, inline } = passage;
  const inRow = row
    ? [row.table.header.cells[row.cells.indexOf(passage)], ...row.cells.filter((cell) => cell.inline.text.length < 24)]
    : [];
  const labels = [
    ...inRow,
    item?.parent?.lead,
    (item ?? row) && leadIn,
    section.heading,
    section.parent?.level === 1 ? undefined : section.parent?.heading,
  ];
  const purpose = labels
    .map((label) => (label && label !== passage ? labelPurpose(label.inline) : undefined))
    .find(Boolean);
  const opens = citation.start <= passage.start + inline.sourceOffset(0) && citation.form !== 'command';
  return opens ? purpose : undefined;
}
