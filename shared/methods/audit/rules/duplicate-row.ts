import type { Rule } from '../../../core/types';
import { matrixOf, type MatrixRow } from '../facts';
import { quote } from '../../../base/quote';
import { answerIn } from './cells';
import { CONTESTED, matrix } from './sample';

export const duplicateRow: Rule = {
  id: 'audit/duplicate-row',
  severity: 'warning',
  kinds: ['audit'],
  summary: 'Each variable has one row.',
  why: 'Two rows for one variable can each show a single owner, and so hide the very conflict that the matrix is there to find. Rows in different tables, or with different qualifiers, are taken for different variables.',
  example: {
    bad: matrix('`volume` | Mixer | `mixer.ts:8` | No | Low', '`volume` | Store | `store.ts:3` | No | Low'),
    good: matrix(CONTESTED),
  },
  *check(context) {
    const firsts = new Map<string, MatrixRow>();
    for (const row of matrixOf(context).rows) {
      if (answerIn(row, 'variable') !== 'given' || row.variable.includes('[TODO: ')) continue;
      const key = `${listOf(row)} ${row.variable}`;
      const first = firsts.get(key);
      if (!first) firsts.set(key, row);
      else
        yield {
          span: row.fields.variable,
          message: `${quote(row.variable)} already has a row. Merge the two, with all its owners in one cell.`,
          related: [{ span: first.fields.variable, message: 'Its first row is here.' }],
        };
    }
  },
};

/** Where the table, list or run of subsections that holds a row starts. */
function listOf({ table, fields }: MatrixRow): number {
  const { type, section } = fields.variable.passage;
  return (table ?? (type === 'heading' ? section.parent : undefined) ?? section).start;
}
