import type { Passage, Table } from '../../../document/model';
import { columnName, headerAbove } from '../../../document/points';

/** Whether a table has a workstream's aspects for rows, and so a column for each workstream that it describes. */
export function isTransposed({ rows }: Table): boolean {
  return rows
    .slice(0, 6)
    .some(({ cells: [first] }) => first && /^(?:depth|files|tests)$/.test(columnName(first.inline)));
}

/** The cell that says what another holds, whichever way their table runs. */
export function aspectOf(cell: Passage): Passage | undefined {
  const { row } = cell;
  if (!row || row === row.table.header) return undefined;
  const label = isTransposed(row.table) ? row.cells[0] : headerAbove(cell);
  return label === cell ? undefined : label;
}

/** The cells among some passages that give an aspect such as "Tests". */
export function cellsGiving(passages: readonly Passage[], aspect: RegExp): Passage[] {
  return passages.filter((cell) => {
    const label = aspectOf(cell);
    return label !== undefined && aspect.test(columnName(label.inline));
  });
}
