import { lineAt, lineSpan, type Lined } from './lines';
import type { Span, Table } from './model';
import { trimmed } from '../base/spans';

/** The cells of a table row. As in GFM, only a backslash protects a pipe, even inside code. */
export function splitCells(text: string, row: Span): Span[] {
  const cells: Span[] = [];
  let from = text[row.start] === '|' ? row.start + 1 : row.start;
  for (let at = from; at < row.end; at++) {
    if (text[at] === '\\') at++;
    else if (text[at] === '|') {
      cells.push(cellBetween(text, from, at));
      from = at + 1;
    }
  }
  if (from < row.end) cells.push(cellBetween(text, from, row.end));
  return cells;
}

function cellBetween(text: string, start: number, end: number): Span {
  const cell = trimmed(text, start, end);
  if (cell.start < cell.end) return cell;
  const middle = Math.min(start + 1, end);
  return { start: middle, end: middle };
}

/** The index of the header row, if a table starts among the lines of a paragraph; otherwise -1. */
export function findTableHeader(text: string, lines: readonly Span[]): number {
  return lines.findIndex((header, index) => {
    const next = lines[index + 1];
    if (!next || !/[|:-]/.test(text[next.start] ?? '') || !text.slice(next.start, next.end).includes('|')) return false;
    const cells = splitCells(text, next);
    const isRule = (cell: Span): boolean => /^:?-+:?$/.test(text.slice(cell.start, cell.end));
    return cells.length > 0 && cells.every(isRule) && cells.length === splitCells(text, header).length;
  });
}

/** The line of dashes under a table's header, without its margin. */
export function ruleOf(plan: Lined, { header }: Table): Span {
  const { start, end } = lineSpan(plan, lineAt(plan, header.start) + 1);
  return trimmed(plan.text, start + plan.text.slice(start, end).search(/[|:-]/), end);
}
