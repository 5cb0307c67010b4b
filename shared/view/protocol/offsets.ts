/** Between a row's `text` and the document. The extension host loads this, so it must not import the parser. */

import type { PlacedRow } from '../types';

/** The document offset of each line of the row's text, which is the end of a line there. */
function linesOf(text: string, { span, content }: PlacedRow): { start: number; length: number }[] {
  const ends = Array.from(text.slice(span.start, span.end).matchAll(/\r\n?|\n/g), ({ index }) => span.start + index);
  return content.text.split('\n').map(({ length }, line) => ({ start: (ends[line] ?? span.end) - length, length }));
}

export function offsetInDocument(text: string, row: PlacedRow, offset: number): number {
  for (const { start, length } of linesOf(text, row)) {
    if (offset <= length) return start + offset;
    offset -= length + 1;
  }
  return row.span.end;
}

export function offsetInRow(text: string, row: PlacedRow, offset: number): number {
  let before = 0;
  for (const { start, length } of linesOf(text, row)) {
    if (offset <= start + length) return before + Math.max(0, offset - start);
    before += length + 1;
  }
  return row.content.text.length;
}
