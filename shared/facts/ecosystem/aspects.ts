import type { Passage, Table } from '../../plan/model';
import { columnName } from '../points';

/** Whether a table has a workstream's aspects for rows, and so a column for each workstream that it describes. */
export function isTransposed({ rows }: Table): boolean {
  return rows
    .slice(0, 6)
    .some(({ cells: [first] }) => first && /^(?:depth|files|tests)$/.test(columnName(first.inline)));
}

/** The cells among some passages that give an aspect such as "Tests", whichever way their table runs. */
export function cellsGiving(passages: readonly Passage[], aspect: RegExp): Passage[] {
  return passages.filter((cell) => {
    const { row } = cell;
    if (!row || row === row.table.header) return false;
    const label = isTransposed(row.table) ? row.cells[0] : row.table.header.cells[row.cells.indexOf(cell)];
    return label !== undefined && label !== cell && aspect.test(columnName(label.inline));
  });
}
