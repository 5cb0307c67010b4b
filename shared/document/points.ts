import { plainName } from './headings';
import { perInline } from './inline';
import type { Block, Code, Inline, Item, Passage, Piece, Plan, Row, Section, Span } from './model';
import { isUnwritten } from './placeholders';
import { within } from '../base/spans';

/** One thing that a section says: an outermost list item with all that is nested in it, a table row or a paragraph. */
export interface Point extends Span {
  /** The paragraph, the item's first paragraph or the row's first cell. */
  readonly lead: Passage;
  readonly passages: readonly Passage[];
  /** Code blocks inside the point or directly after it. */
  readonly code: readonly Code[];
  readonly item: Item | undefined;
  readonly row: Row | undefined;
}

function toPoint(plan: Plan, span: Span, item: Item | undefined, row: Row | undefined): Point | undefined {
  const passages = within(plan.passages, span);
  const lead = passages[0];
  return lead && { start: span.start, end: span.end, lead, passages, code: within(plan.code, span), item, row };
}

/** All that a span says as one point, or none if it holds no text. */
export function pointAt(plan: Plan, span: Span, shape: { item?: Item; row?: Row } = {}): Point[] {
  const point = toPoint(plan, span, shape.item, shape.row);
  return point ? [point] : [];
}

export function pointsOfBlocks(plan: Plan, blocks: readonly Block[]): Point[] {
  const points: Point[] = [];
  const add = (span: Span, item?: Item, row?: Row): void => {
    const point = toPoint(plan, span, item, row);
    if (point) points.push(point);
  };
  for (const block of blocks) {
    const last = points.at(-1);
    if (block.type === 'paragraph') add(block);
    else if (block.type === 'quote') for (const point of pointsOfBlocks(plan, block.blocks)) points.push(point);
    else if (block.type === 'list') for (const item of block.items) add(item, item);
    else if (block.type === 'table') for (const row of block.rows) add(row, undefined, row);
    else if (block.type === 'code' && last) points[points.length - 1] = { ...last, code: [...last.code, block] };
  }
  return points;
}

/** The points under a heading, those of its subsections included. */
export function pointsUnder(plan: Plan, section: Section): Point[] {
  return [...pointsOfBlocks(plan, section.blocks), ...section.children.flatMap((child) => pointsUnder(plan, child))];
}

export function isWritten({ passages }: Pick<Point, 'passages'>): boolean {
  return passages.some(({ inline }) => !isUnwritten(inline));
}

export const columnName: (header: Inline) => string = perInline(({ text }) => plainName(text));

/** The cell at the top of a cell's column. */
export function headerAbove(cell: Passage): Passage | undefined {
  return cell.row?.table.header.cells[cell.row.cells.indexOf(cell)];
}

/** The cells of a row whose column has a matching `plainName`. */
export function cellsUnder(row: Row, column: RegExp): Passage[] {
  return row.cells.filter((_, index) => {
    const header = row.table.header.cells[index];
    return header !== undefined && column.test(columnName(header.inline));
  });
}

const NIL = /^(?:none|no|nil|n\/?a|unknown|unclear|not (?:known|sure|checked|applicable))[.?]?$/i;

/** Whether a cell or a label's value is unwritten, a dash, "none" or the like. */
export function saysNothing(inline: Inline): boolean {
  return isUnwritten(inline) || NIL.test(inline.text);
}

/** Finds the first match of a pattern in a passage's wording, once for as long as the passage is unchanged. */
export function cue(pattern: RegExp, view: 'prose' | 'text' = 'prose'): (inline: Inline) => Piece | undefined {
  return perInline((inline) => {
    const match = pattern.exec(inline[view]);
    if (!match) return undefined;
    const to = match.index + match[0].length;
    return { text: inline.text.slice(match.index, to), from: match.index, to };
  });
}
