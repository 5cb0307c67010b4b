import { insert } from '../../../base/edits';
import { listed } from '../../../base/quote';
import type { PlanContext, Rule } from '../../../core/types';
import { lineAt, lineSpan } from '../../../document/lines';
import type { Edit, Span } from '../../../document/model';
import { placeholder } from '../../../document/placeholders';
import { splitCells } from '../../../document/table';
import { COLUMNS, matrixOf, titleOf, type Column, type MatrixTable } from '../facts';
import { hintOf } from '../facts/columns';
import { CONTESTED, matrix } from './sample';

export const missingColumn: Rule = {
  id: 'audit/missing-column',
  severity: 'error',
  kinds: ['audit'],
  summary: 'The conflict matrix has its five columns.',
  why: 'Variable, Current Owner, Logic Location, Redundancy and Risk each answer one question that the roadmap depends on. They may stand in any order, beside further columns, and under common other names such as Writers or Hazard.',
  example: {
    bad: '## Conflict Matrix\n\n| Variable | Current Owner | Logic Location | Redundancy |\n| --- | --- | --- | --- |\n| `volume` | Mixer | `mixer.ts:8` | No |\n',
    good: matrix(CONTESTED),
  },
  *check(context) {
    for (const each of matrixOf(context).tables) {
      const missing = each.lacks;
      if (missing.length === 0) continue;
      const titles = listed(missing.map((column) => titleOf(context, column)));
      const noun = `${each.isTransposed ? 'row' : 'column'}${missing.length > 1 ? 's' : ''}`;
      yield {
        span: each.table.header,
        message: `The conflict matrix lacks the ${titles} ${noun}. For each variable, give ${listed(missing.map(hintOf))}.`,
        fixes: [
          { title: `Add the ${titles} ${noun}`, edits: missing.flatMap((column) => addColumn(context, each, column)) },
        ],
      };
    }
  },
};

/** Puts the column after the nearest one that precedes it in the method's order. */
function addColumn(context: PlanContext, { table, columns, isTransposed }: MatrixTable, column: Column): Edit[] {
  const { plan } = context;
  if (isTransposed) {
    const blanks = table.header.cells.slice(1).map(() => placeholder(hintOf(column)));
    return [insert(plan, table.end, `\n| ${[titleOf(context, column), ...blanks].join(' | ')} |`)];
  }
  const earlier = COLUMNS.slice(0, COLUMNS.indexOf(column)).map((each) => columns[each]);
  const after = earlier.findLast((index) => index !== undefined);
  const add = (cells: readonly Span[], text: string): Edit[] => {
    const cell = cells[after ?? 0];
    if (!cell) return [];
    return [after === undefined ? insert(plan, cell.start, `${text} | `) : insert(plan, cell.end, ` | ${text}`)];
  };
  const rule = lineSpan(plan, lineAt(plan, table.header.start) + 1);
  const ruleStart = rule.start + plan.text.slice(rule.start, rule.end).search(/[|:-]/);
  return [
    ...add(table.header.cells, titleOf(context, column)),
    ...add(splitCells(plan.text, { start: ruleStart, end: rule.end }), '---'),
    ...table.rows.flatMap(({ cells }) => add(cells, placeholder(hintOf(column)))),
  ];
}
