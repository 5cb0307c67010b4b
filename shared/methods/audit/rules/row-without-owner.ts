import { quote } from '../../../base/quote';
import type { Rule } from '../../../core/types';
import { anyOf } from '../../../language/words';
import { rowsWith } from '../facts';
import { rowText } from '../facts/conflicts';
import { answerIn, cellSpan } from './cells';
import { matrix } from './sample';

const DERIVED = anyOf('derived|computed|constant|selector|getter');

export const rowWithoutOwner: Rule = {
  id: 'audit/row-without-owner',
  severity: 'error',
  kinds: ['audit'],
  summary: 'Every row of the matrix names its current owner.',
  why: `Finding who writes each variable is the audit. A blank, "?" or "unknown" means that the work is not done yet.

A value that is only derived may have "None".`,
  example: {
    bad: matrix('`volume` | | `mixer.ts:8` | No | Low'),
    good: matrix('`volume` | Mixer | `mixer.ts:8` | No | Low'),
  },
  *check(context) {
    for (const row of rowsWith(context, 'owner')) {
      const answer = answerIn(row, 'owner');
      if (answer === 'given' || (answer === 'none' && DERIVED.test(rowText(row)))) continue;
      yield {
        span: cellSpan(row, 'owner'),
        message: `${quote(row.variable)} has no owner. Name every component that writes it today.`,
      };
    }
  },
};
