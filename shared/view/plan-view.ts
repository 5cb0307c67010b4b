import { Refusal } from '../core/limits';
import type { Finding } from '../core/types';
import { lastAtMost } from '../document/lines';
import { flatten, type ViewNode } from './node';
import type { PlacedFinding, PlacedRow } from './types';

/** A page draws every row, and would stop answering long before the parser's own limit. */
const MAX_ROWS = 20_000;

/** The tree as plain data for the host, with each finding on the innermost row around it. */
export function placeRows(
  root: ViewNode,
  findings: readonly Finding[],
  lineStarts: readonly number[] = [],
): { rows: PlacedRow[]; findings: PlacedFinding[] } {
  const nodes = flatten(root).map(({ node }) => node);
  if (nodes.length > MAX_ROWS) {
    throw new Refusal(
      `it has ${nodes.length.toLocaleString('en-US')} rows and cells, and the limit is ${MAX_ROWS.toLocaleString('en-US')}`,
    );
  }
  const indexes = new Map(nodes.map((node, index) => [node, index]));
  const indexOf = (node: ViewNode): number => indexes.get(node) ?? 0;
  const rows = nodes.map(({ content, span, field, children }) => {
    const { start, end } = field ?? span;
    return { content, span: { start, end }, children: children.map(indexOf) };
  });

  const starts = new Map<ViewNode, number[]>();
  const innermost = (node: ViewNode, offset: number): ViewNode => {
    if (!starts.has(node))
      starts.set(
        node,
        node.children.map(({ span }) => span.start),
      );
    const child = node.children[lastAtMost(starts.get(node) ?? [], offset)];
    return child && offset <= child.span.end ? innermost(child, offset) : node;
  };
  const rowAt = (offset: number): number => indexOf(innermost(root, offset));
  const place = (found: Finding): PlacedFinding => ({
    ...found,
    row: rowAt(found.span.start),
    relatedRows: found.related.map(({ line, column }) => rowAt((lineStarts[line - 1] ?? 0) + column - 1)),
  });
  return { rows, findings: findings.map(place) };
}
