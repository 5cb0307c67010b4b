import { type Lined, positionAt } from '../plan/lines';
import type { Span } from '../plan/model';
import type { Range } from './types';

export function rangeOf(lined: Lined, span: Span): Range {
  const end = positionAt(lined, span.end);
  return { ...positionAt(lined, span.start), endLine: end.line, endColumn: end.column };
}
