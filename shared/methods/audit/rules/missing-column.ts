import type { Fix, Rule } from '../../../core/types';
import { COLUMN_TITLES, COLUMNS, matrixOf, type Column, type MatrixTable } from '../facts';
import { sharesHeading } from '../facts/columns';
import { insert } from '../../../base/edits';
import { lineAt, lineSpan } from '../../../document/lines';
import type { Edit, Plan, Span } from '../../../document/model';
import { placeholder } from '../../../document/placeholders';
import { splitCells } from '../../../document/table';
import { listed } from '../../../base/quote';
import { CONTESTED, matrix } from './sample';

const HINTS: Record<Column, string> = {
  variable: 'its name',
  owner: 'who writes it',
  location: 'the file and line of its logic',
  redundancy: 'whether it has a second copy',
  risk: 'what can go wrong',
};

export const missingColumn: Rule = {
  id: 'audit/missing-column',
  severity: 'error',
  kinds: ['audit'],
  wording: true,
  summary: 'The conflict matrix has its five columns.',
  why: 'Variable, Current Owner, Logic Location, Redundancy and Risk each answer one question that the roadmap depends on. They may stand in any order, beside further columns, and under common other names such as Writers or Hazard.',
  example: {
    bad: '## Conflict Matrix\n\n| Variable | Current Owner | Logic Location | Redundancy |\n| --- | --- | --- | --- |\n| `volume` | Mixer | `mixer.ts:8` | No |\n',
    good: matrix(CONTESTED),
  },
  *check(context) {
    for (const each of matrixOf(context).tables) {
      const missing = COLUMNS.filter(
        (column) => each.columns[column] === undefined && !sharesHeading(each.table, column),
      );
      if (missing.length === 0) continue;
      const titles = listed(missing.map((column) => COLUMN_TITLES[column]));
      const noun = missing.length > 1 ? 'columns' : 'column';
      yield {
        span: each.table.header,
        message: `The conflict matrix lacks the ${titles} ${noun}. For each variable, give ${listed(missing.map((column) => HINTS[column]))}.`,
        fixes: [
          {
            title: `Add the ${titles} ${noun}`,
            edits: missing.flatMap((column) => addColumn(context.plan, each, column)),
          } satisfies Fix,
        ],
      };
    }
  },
};

/** Puts the column after the nearest one that precedes it in the method's order. */
function addColumn(plan: Plan, { table, columns }: MatrixTable, column: Column): Edit[] {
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
    ...add(table.header.cells, COLUMN_TITLES[column]),
    ...add(splitCells(plan.text, { start: ruleStart, end: rule.end }), '---'),
    ...table.rows.flatMap(({ cells }) => add(cells, placeholder(HINTS[column]))),
  ];
}
