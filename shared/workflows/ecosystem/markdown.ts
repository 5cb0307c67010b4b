/** Writing text from elsewhere into Markdown, so that it stays text. */

import type { Point } from '../../document/points';
import type { Inline, Piece, Plan } from '../../document/model';
import { textAt } from '../../base/spans';

const oneLine = (text: string): string => text.replace(/[\s\p{Cc}]+/gu, ' ');

function longestRun(text: string): number {
  return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}

export function escaped(text: string): string {
  return oneLine(text).replace(/[`*<[\]]|\\(?!\w)|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|~(?=~)/gu, '\\$&');
}

export function code(text: string): string {
  const ticks = '`'.repeat(longestRun(text) + 1);
  const padding = ticks.length > 1 ? ' ' : '';
  return ticks + padding + oneLine(text) + padding + ticks;
}

export function fenced(text: string, language = ''): string {
  const fence = '`'.repeat(Math.max(2, longestRun(text)) + 1);
  return `${fence}${language}\n${text.replace(/\r\n?/g, '\n').trimEnd()}\n${fence}`;
}

export const bullets = (lines: readonly string[]): string => lines.map((line) => `- ${line}`).join('\n');

/** Cells are Markdown already. Empty without rows. */
export function table(header: readonly string[], rows: readonly (readonly string[])[]): string {
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return rows.length === 0 ? '' : [header, header.map(() => '---'), ...rows].map(line).join('\n');
}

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
