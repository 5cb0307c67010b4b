import type { PlacedThread } from '../../records/comments/place';
import type { ViewThread } from '../protocol/review';
import type { PlacedRow } from '../types';
import { offsetInRow } from '../protocol/offsets';
import { changedRuns, shortened } from './words';

/** Puts a thread on the row that holds its words. One with no place goes to the root. */
export function threadOnRow(text: string, rows: readonly PlacedRow[], thread: PlacedThread): ViewThread<number> {
  const { id, state, decidedBy, passage, doubtful, span, now, replacement, author, role, time, replies } = thread;
  const quote = (passage !== 'gone' && thread.words) || thread.quote;
  const worded = (row: PlacedRow): boolean => row.content.text !== '';
  const found = !span
    ? -1
    : passage === 'gone'
      ? rows.findLastIndex((row) => worded(row) && row.span.start < span.start)
      : rows.findIndex((row) => worded(row) && row.span.end > span.start);
  const row = rows[found];
  const marked = row && span && { from: offsetInRow(text, row, span.start), to: offsetInRow(text, row, span.end) };
  return {
    id,
    state,
    decidedBy,
    row: Math.max(0, found),
    marked: passage === 'unchanged' ? marked : undefined,
    passage,
    doubtful,
    quote,
    isOnWords: thread.words !== undefined,
    answer: now === undefined ? undefined : shortened(changedRuns(thread.quote, [{ text: now }])),
    suggestion:
      replacement === undefined
        ? undefined
        : {
            runs: changedRuns(
              thread.edit && span
                ? text.slice(span.start, span.end).replace(/\r\n?/g, '\n')
                : (thread.words ?? thread.quote),
              [{ text: replacement }],
            ),
            applies: thread.edit !== undefined,
          },
    messages: [{ author, role, time, text: thread.text }, ...replies],
  };
}
