import type { Finding } from '../engine/types';
import { lastAtMost } from '../plan/lines';
import { flatten, type ViewNode } from './node';
import type { PlacedFinding, PlacedRow } from './types';

/** The tree as plain data for the host, with each finding on the innermost row around it. */
export function placeRows(
  root: ViewNode,
  findings: readonly Finding[],
): { rows: PlacedRow[]; findings: PlacedFinding[] } {
  const nodes = flatten(root).map(({ node }) => node);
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
  return { rows, findings: findings.map((found) => ({ ...found, row: indexOf(innermost(root, found.span.start)) })) };
}
