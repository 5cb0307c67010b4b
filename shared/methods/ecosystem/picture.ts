import { BEFORE, dependencyGraph } from '../../core/picture-graph';
import type { Graph, GraphEdge, GraphNode } from '../../core/pictures';
import type { PlanContext } from '../../core/types';
import { positionAt } from '../../document/lines';
import { buildSequenceOf, type Workstream, workstreamsOf } from './facts';

export function workstreamGraph(context: PlanContext): Graph | undefined {
  const lineOf = (offset: number): number => positionAt(context.plan, offset).line;
  const idOf = ({ id }: Workstream, part?: string): string => (part ? `${id}.${part}` : id);
  const nodeOf = (workstream: Workstream, part: string | undefined, offset: number): GraphNode => {
    const { id, name } = workstream;
    const label = name && name !== id ? `${idOf(workstream, part)}: ${name}` : idOf(workstream, part);
    return { id: idOf(workstream, part), label, shape: 'subject', line: lineOf(offset) };
  };

  const parts: GraphNode[] = [];
  const edges = buildSequenceOf(context).dependencies.flatMap(({ prerequisite, dependent, start }): GraphEdge[] => {
    if (!prerequisite.workstream || !dependent.workstream) return [];
    // Parts of two workstreams may well take turns, which would be a cycle between the wholes.
    for (const { workstream, part, start: at } of [prerequisite, dependent]) {
      if (workstream && part) parts.push(nodeOf(workstream, part, at));
    }
    const [from, to] = [idOf(prerequisite.workstream, prerequisite.part), idOf(dependent.workstream, dependent.part)];
    return from === to ? [] : [{ from, to, ...BEFORE, line: lineOf(start) }];
  });
  const wholes = workstreamsOf(context).map((workstream) => nodeOf(workstream, undefined, workstream.label.start));
  return dependencyGraph('Workstreams by dependency', [...wholes, ...parts], edges);
}
