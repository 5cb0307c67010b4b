import { insert } from '../../base/edits';
import { textAt } from '../../base/spans';
import type { Edit, Plan, Span } from '../../document/model';
import { ruleOf, splitCells } from '../../document/table';
import type { Place } from '../protocol/messages';
import type { Placed } from '../node';

/** Adds a column after a cell's, or at the end of a table. It is as wide in every line, so a tidy table stays tidy. */
export function addColumn(plan: Plan, { node, parent }: Placed, place: Place, title: string): Edit[] | undefined {
  if (node.content.kind !== (place === 'end' ? 'table' : 'cell') || place === 'before') return undefined;
  const table = (node.tableRow ?? node.children[0]?.tableRow)?.table;
  if (!table) return undefined;
  const column = place === 'end' ? table.header.cells.length - 1 : (parent?.children.indexOf(node) ?? 0);
  if (column >= table.header.cells.length) return undefined;

  const width = Math.max(3, title.length);
  const rule = ruleOf(plan, table);
  const dashes = / /.test(textAt(plan, rule)) ? ` ${'-'.repeat(width)} ` : '-'.repeat(width + 2);
  const addCell = (line: Span, content: string): Edit[] => {
    const before = splitCells(plan.text, line)[column];
    // A row that ends earlier reads as empty from there on.
    if (!before) return [];
    const pipe = plan.text.slice(before.end, line.end).indexOf('|');
    if (pipe >= 0) return [insert(plan, before.end + pipe + 1, `${content}|`)];
    return [insert(plan, line.end, ` |${content.trim() ? content.trimEnd() : `${content}|`}`)];
  };
  return [
    ...addCell(table.header, ` ${title.padEnd(width)} `),
    ...addCell(rule, dashes),
    ...table.rows.flatMap((row) => addCell(row, ' '.repeat(width + 2))),
  ];
}
