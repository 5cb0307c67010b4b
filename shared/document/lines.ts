import type { Plan, Span } from './model';

/** A text with its line index. A `Plan` is one. */
export type Lined = Pick<Plan, 'text' | 'lineStarts'>;

/** A byte order mark belongs to no line, so it shifts no column. */
export function indexLines(text: string): Lined {
  const lineStarts = [text.startsWith('\uFEFF') ? 1 : 0];
  if (/\r(?!\n)/.test(text)) for (const end of text.matchAll(/\r\n?|\n/g)) lineStarts.push(end.index + end[0].length);
  else for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) lineStarts.push(at + 1);
  return { text, lineStarts };
}

/** The index of the last value that is at most `value`, or -1. */
export function lastAtMost(sorted: readonly number[], value: number): number {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sorted[middle] ?? Infinity) <= value) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** The line that holds an offset, counted from 0. */
export function lineAt({ lineStarts }: Lined, offset: number): number {
  return Math.max(0, lastAtMost(lineStarts, offset));
}

/** A line without its line end. */
export function lineSpan({ text, lineStarts }: Lined, line: number): Span {
  const start = lineStarts[line] ?? text.length;
  const next = lineStarts[line + 1];
  if (next === undefined) return { start, end: text.length };
  return { start, end: next - (text[next - 1] === '\n' && text[next - 2] === '\r' ? 2 : 1) };
}

/** The lines that a span touches, with the last one's line end: what to delete in order to remove them. */
export function wholeLines(lined: Lined, span: Span): Span {
  const last = lineAt(lined, Math.max(span.start, span.end - 1));
  return { start: lineSpan(lined, lineAt(lined, span.start)).start, end: lineSpan(lined, last + 1).start };
}

/** The part of each line that lies in a span. */
export function linesIn(lined: Lined, span: Span): Span[] {
  const spans: Span[] = [];
  for (let line = lineAt(lined, span.start), last = lineAt(lined, span.end); line <= last; line++) {
    const { start, end } = lineSpan(lined, line);
    const from = Math.max(start, span.start);
    spans.push({ start: from, end: Math.max(from, Math.min(end, span.end)) });
  }
  return spans;
}

/** Line and column, counted from 1. */
export function positionAt(lined: Lined, offset: number): { line: number; column: number } {
  const line = lineAt(lined, offset);
  return { line: line + 1, column: Math.max(0, offset - (lined.lineStarts[line] ?? 0)) + 1 };
}

/** The first line end decides, as it does in editors. */
export function lineEndOf(text: string): Plan['eol'] {
  const found = /\r\n?|\n/.exec(text)?.[0];
  return found === '\r\n' || found === '\r' ? found : '\n';
}
