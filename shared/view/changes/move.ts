import type { Edit, Plan, Span } from '../../document/model';
import { textAt } from '../../base/spans';
import type { Side } from '../protocol/messages';
import type { RowKind } from '../protocol/rows';
import type { Placed, ViewNode } from '../node';
import { contentColumn, leadOf, reindent, rewrite } from './lists';

const MOVABLE: ReadonlySet<RowKind> = new Set(['item', 'entry', 'tableRow', 'todo']);

/**
 * The rows between the old place and the new one each move along by one place, so numbers, blank lines and a
 * missing final newline stay where they are. Undefined unless those rows are one unbroken run of the same kind.
 */
export function move(plan: Plan, { node, parent }: Placed, side: Side, sibling: ViewNode): Edit[] | undefined {
  const siblings = parent?.children ?? [];
  const from = siblings.indexOf(node);
  const beside = siblings.indexOf(sibling);
  if (beside < 0 || !MOVABLE.has(node.content.kind)) return undefined;
  const { places, occupants } = shifted(siblings, from, side, beside);
  const isHeader = ({ tableRow }: ViewNode): boolean => tableRow !== undefined && tableRow === tableRow.table.header;
  if (places.some((place) => place.content.kind !== node.content.kind || isHeader(place))) return undefined;
  return places.flatMap((place, at) => {
    const occupant = occupants[at] ?? place;
    const shift =
      place.item && occupant.item ? contentColumn(plan, place.item) - contentColumn(plan, occupant.item) : 0;
    return rewrite(plan, bodyOf(plan, place), reindent(textAt(plan, bodyOf(plan, occupant)), shift));
  });
}

/** The stretch of a list that a move disturbs, as it is and as it will be. */
export function shifted<T>(
  list: readonly T[],
  from: number,
  side: Side,
  beside: number,
): { places: T[]; occupants: T[] } {
  const gap = beside + (side === 'after' ? 1 : 0);
  const to = gap > from ? gap - 1 : gap;
  const places = list.slice(Math.min(from, to), Math.max(from, to) + 1);
  const turn = to > from ? 1 : -1;
  return { places, occupants: [...places.slice(turn), ...places.slice(0, turn)] };
}

/** All of a row but a list item's marker. An empty item has no space after its marker, so the space moves too. */
function bodyOf(plan: Plan, { span, item }: ViewNode): Span {
  if (!item) return span;
  const hasSpace = leadOf(plan, item).length > item.marker.length;
  const start = item.start + leadOf(plan, item).length - (hasSpace ? 1 : 0);
  return { start, end: Math.max(start, span.end) };
}
