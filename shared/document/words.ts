import { code, escaped } from '../base/markdown';
import { textAt } from '../base/spans';
import type { Inline, Piece, Plan } from './model';
import type { Point } from './points';

/** A passage, or a stretch of one, on one line: code and addresses are kept, and other markup is dropped. */
export function wordsOf(
  inline: Inline,
  { from, to }: Pick<Piece, 'from' | 'to'> = { from: 0, to: inline.text.length },
): string {
  const marks = [
    ...inline.code.map((piece) => ({ ...piece, text: code(piece.text) })),
    ...inline.links
      .filter(({ text, url }) => text !== url && !url.startsWith('#'))
      .map((link) => ({ from: link.to, to: link.to, text: ` (${code(link.url)})` })),
    // What the author struck out must not come back as a statement.
    ...inline.struck.flatMap((piece) => [piece.from, piece.to].map((at) => ({ from: at, to: at, text: '~~' }))),
  ];
  let words = '';
  let done = from;
  for (const mark of marks.filter((each) => each.to <= to).sort((a, b) => a.from - b.from || a.to - b.to)) {
    if (mark.from < done) continue;
    words += escaped(inline.text.slice(done, mark.from)) + mark.text;
    done = mark.to;
  }
  return (words + escaped(inline.text.slice(done, to))).trim();
}

/** A paragraph, table row or list item with all that is nested in it, on one line. */
export function pointWords(plan: Plan, { passages, row, code: blocks }: Point): string {
  const said = passages.map(({ inline }) => wordsOf(inline)).filter(Boolean);
  const shown = blocks.flatMap(({ body }) => textAt(plan, body).split(/[\r\n]+/)).filter((line) => line.trim());
  return [said.join(row ? '; ' : ' '), ...shown.map((line) => code(line.trim()))].join(' ');
}
