import type { PlanContext } from '../../../core/types';
import { plainName } from '../../../document/headings';
import type { Table } from '../../../document/model';
import { isTransposed, notationOf, type Notation } from '../../../language/fields';
import { auditOutline, MATRIX } from '../outline';
import type { Column, Extra, MatrixTable } from './types';

/** In the method's order. */
export const COLUMNS: readonly Column[] = ['variable', 'owner', 'location', 'redundancy', 'risk'];

export function notationFor({ config }: PlanContext, id: string): Notation {
  return notationOf(auditOutline.find((spec) => spec.id === id) ?? { id }, config.headings);
}

export const hintOf = (column: Column): string => MATRIX.find(({ id }) => id === column)?.hint ?? '';

/** What the team calls a column. */
export function titleOf(context: PlanContext, column: Column): string {
  const notation = notationFor(context, 'conflict-matrix');
  return notation.titleOf(MATRIX.find(({ id }) => id === column) ?? { id: column, title: column });
}

const OTHER_COLUMN =
  /^(?:id|no|ref|row|notes?|comments?|remarks?|purpose|description|meaning|type|kind|layer|status|priority|readers?|read by|consumers?|fix|action)$/;

/** A column is known by its name, or else by standing where the method puts it. */
export function readHeader(table: Table, notation: Notation): MatrixTable {
  const isTurned = isTransposed(table, notation);
  const cells = isTurned ? [table.header, ...table.rows].map((row) => row.cells[0]) : table.header.cells;
  const headings = cells.map((cell) => cell?.inline.text ?? '');
  const fields = headings.map(notation.fieldOf);
  const columns: Partial<Record<Column | Extra, number>> = isTurned || headings[0] === '' ? { variable: 0 } : {};
  // Beside "Current owner", a "Sovereign owner" is the one to come.
  const current = headings.findIndex((name, index) => fields[index] === 'owner' && /current|today|now/i.test(name));
  if (current >= 0) columns.owner = current;
  for (const [index, field] of fields.entries()) {
    const isFuture = field === 'owner' && current >= 0 && /sovereign/i.test(headings[index] ?? '') && index !== current;
    if (field) columns[isFuture ? 'future' : (field as Column)] ??= index;
  }

  const isFree = (index: number): boolean =>
    !fields[index] && /\p{L}/u.test(headings[index] ?? '') && !OTHER_COLUMN.test(plainName(headings[index] ?? ''));
  const placeOf = (column: Column): number[] => (columns[column] === undefined ? [] : [columns[column]]);
  const named = Object.keys(columns).filter((key) => key !== 'future');
  for (const [at, column] of named.length < 2 ? [] : COLUMNS.entries()) {
    const floor = Math.max(-1, ...COLUMNS.slice(0, at).flatMap(placeOf));
    const ceiling = Math.min(...COLUMNS.slice(at + 1).flatMap(placeOf));
    const index = headings.findIndex((_, each) => floor < each && each < ceiling && isFree(each));
    if (index >= 0) columns[column] ??= index;
  }
  const halves = headings.flatMap((name) => plainName(name).split(' and ').map(notation.fieldOf));
  const lacks = COLUMNS.filter((column) => columns[column] === undefined && !halves.includes(column));
  return { table, isTransposed: isTurned, columns, lacks };
}
