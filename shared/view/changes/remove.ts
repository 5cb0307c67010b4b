import { replace } from '../../base/edits';
import { lineAt, lineSpan, wholeLines } from '../../document/lines';
import type { Edit, Plan, Span } from '../../document/model';
import { textAt } from '../../base/spans';
import type { RowKind } from '../protocol/rows';
import type { ViewNode } from '../node';
import { renumber } from './lists';

const FIXED: ReadonlySet<RowKind> = new Set(['root', 'section', 'cell', 'part', 'prose']);
const ONLY_MARGIN = /^[\s>]*$/;

export function remove(plan: Plan, { content, span, item, tableRow }: ViewNode): Edit[] | undefined {
  if (FIXED.has(content.kind) || (tableRow && tableRow === tableRow.table.header)) return undefined;
  const renumbered = item ? renumber(plan, item, item.list.items.indexOf(item) + 1, -1) : [];
  return [removeLines(plan, span), ...renumbered];
}

export function removeLines(plan: Plan, span: Span): Edit {
  return replace(plan, extentOf(plan, span), '');
}

/** The row's lines, with the blank line above if it would otherwise be doubled or left at the end. */
function extentOf(plan: Plan, span: Span): Span {
  const lines = wholeLines(plan, span);
  const outside = plan.text.slice(lines.start, span.start) + plan.text.slice(span.end, lines.end);
  if (!ONLY_MARGIN.test(outside)) return span;

  const isBlank = (line: number): boolean => line >= 0 && ONLY_MARGIN.test(textAt(plan, lineSpan(plan, line)));
  const first = lineAt(plan, span.start);
  const last = lineAt(plan, Math.max(span.start, span.end - 1));
  const from = isBlank(first - 1) && isBlank(last + 1) ? first - 1 : first;
  // A file that had no final newline gets none.
  const isUnterminated = lines.end === lineSpan(plan, last).end && from > 0;
  return { start: isUnterminated ? lineSpan(plan, from - 1).end : lineSpan(plan, from).start, end: lines.end };
}
