import { listed, quote } from '../../../base/quote';
import type { Rule } from '../../../core/types';
import { rowsWith, titleOf, type Column, type MatrixRow } from '../facts';
import { ON_PURPOSE, rowText } from '../facts/conflicts';
import { answerIn, cellSpan } from './cells';
import { CONTESTED, matrix } from './sample';

export const incompleteRow: Rule = {
  id: 'audit/incomplete-row',
  severity: 'warning',
  kinds: ['audit'],
  summary: 'Every row of the matrix gives its logic location, redundancy and risk.',
  why: 'The roadmap is ordered by risk and carried out at the logic\'s location. A dash or "None" is a fair answer for a variable with one owner, but not for one that is contested.',
  example: {
    bad: matrix('`volume` | Mixer + Store | `mixer.ts:8` | Yes | '),
    good: matrix(CONTESTED),
  },
  *check(context) {
    const gaps = new Map<MatrixRow, Column[]>();
    for (const column of ['variable', 'location', 'redundancy', 'risk'] as const) {
      for (const row of rowsWith(context, column).filter((each) => isGap(each, column)))
        gaps.set(row, [...(gaps.get(row) ?? []), column]);
    }
    for (const [row, columns] of gaps) {
      const [first = 'variable'] = columns;
      const subject = first === 'variable' ? 'This row' : `The row of ${quote(row.variable)}`;
      const titles = columns.map((column) => titleOf(context, column));
      yield {
        span: first === 'variable' ? row : cellSpan(row, first),
        message: `${subject} gives no ${listed(titles, 'or')}. Fill ${columns.length > 1 ? 'them' : 'it'} in.`,
      };
    }
  },
};

function isGap(row: MatrixRow, column: Column): boolean {
  const answer = answerIn(row, column);
  // A tick or a coloured dot is an answer, though it holds no letter.
  if (answer === 'open') return !/[\p{Extended_Pictographic}✓✗]/u.test(row.fields[column]?.text ?? '');
  const isNil = column === 'risk' || (column === 'redundancy' && row.redundant === undefined);
  return answer === 'none' && isNil && row.owners.length > 1 && !ON_PURPOSE.test(rowText(row));
}
