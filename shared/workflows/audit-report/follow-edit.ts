import type { Range } from '../../core/types';

/** A range that was replaced by a text. */
export interface Replacement extends Range {
  readonly text: string;
}

type Position = readonly [line: number, column: number];

const isAtMost = (a: Position, b: Position): boolean => a[0] < b[0] || (a[0] === b[0] && a[1] <= b[1]);

/** Where a range stands after an edit. Undefined if the edit changed what it covers. */
export function afterEdit<T extends Range>(range: T, edit: Replacement): T | undefined {
  if (isAtMost([range.endLine, range.endColumn], [edit.line, edit.column])) return range;
  if (!isAtMost([edit.endLine, edit.endColumn], [range.line, range.column])) return undefined;
  const lines = edit.text.split(/\r\n?|\n/);
  const endLine = edit.line + lines.length - 1;
  const endColumn = (lines.length > 1 ? 1 : edit.column) + (lines.at(-1)?.length ?? 0);
  const move = (line: number, column: number): Position => [
    line + endLine - edit.endLine,
    line === edit.endLine ? column + endColumn - edit.endColumn : column,
  ];
  const [start, end] = [move(range.line, range.column), move(range.endLine, range.endColumn)];
  return { ...range, line: start[0], column: start[1], endLine: end[0], endColumn: end[1] };
}
