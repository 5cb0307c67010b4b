import { findCycles } from '../base/graph';
import type { Graph, GraphEdge, GraphNode } from './pictures';

/** Keeps the first of each node and of each arrow, or a faulty one, and drops arrows that lead nowhere. */
export function graphOf(title: string, nodes: readonly GraphNode[], edges: readonly GraphEdge[]): Graph | undefined {
  const distinctNodes = distinct(nodes, ({ id }) => id);
  const ids = new Set(distinctNodes.map(({ id }) => id));
  const joined = edges.filter(({ from, to }) => ids.has(from) && ids.has(to));
  const distinctEdges = distinct(joined, ({ from, to, verb }) => `${from}\n${to}\n${verb}`);
  const labelled = nodes.some(({ shape }) => shape === 'actor');
  return ids.size < 2 ? undefined : { type: 'graph', title, labelled, nodes: distinctNodes, edges: distinctEdges };
}

export const BEFORE = { verb: 'comes before', style: 'plain' } as const;

/** Work in the order of its dependencies. Each arrow leads from what must come first. */
export function dependencyGraph(
  title: string,
  nodes: readonly GraphNode[],
  edges: readonly GraphEdge[],
): Graph | undefined {
  const successors = new Map(nodes.map(({ id }) => [id, new Set<string>()]));
  for (const { from, to } of edges) successors.get(from)?.add(to);
  const labels = new Map(nodes.map(({ id, label }) => [id, label.split(':')[0]]));
  const faults = new Map<string, string>();
  for (const cycle of findCycles(successors.keys(), (id) => successors.get(id) ?? [])) {
    const names = [...cycle, ...cycle.slice(0, 1)].map((id) => labels.get(id));
    const fault = `A cycle, in which nothing can start: ${names.join(' → ')}.`;
    cycle.forEach((id, at) => faults.set(id, fault).set(`${id}\n${cycle[(at + 1) % cycle.length]}`, fault));
  }
  return graphOf(
    title,
    nodes.map((node) => ({ ...node, fault: faults.get(node.id) })),
    edges.map((edge) => ({ ...edge, fault: faults.get(`${edge.from}\n${edge.to}`) ?? edge.fault })),
  );
}

function distinct<T extends { readonly fault?: string }>(marks: readonly T[], keyOf: (mark: T) => string): T[] {
  const kept = new Map<string, T>();
  for (const mark of marks) {
    const first = kept.get(keyOf(mark));
    if (!first || (mark.fault && !first.fault)) kept.set(keyOf(mark), mark);
  }
  return [...kept.values()];
}
