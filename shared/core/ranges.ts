import { type Lined, positionAt } from '../document/lines';
import type { Span } from '../document/model';
import type { Range } from './types';

export function rangeOf(lined: Lined, span: Span): Range {
  const { line, column } = positionAt(lined, span.start);
  const end = positionAt(lined, span.end);
  return { line, column, endLine: end.line, endColumn: end.column };
}
