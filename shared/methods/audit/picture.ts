import { graphOf } from '../../core/picture-graph';
import type { Graph, GraphEdge, GraphNode } from '../../core/pictures';
import type { PlanContext } from '../../core/types';
import { positionAt } from '../../document/lines';
import { matrixOf } from './facts';

/** Who writes each variable of a state audit's conflict matrix today. */
export function matrixGraph(context: PlanContext): Graph | undefined {
  const nodes: GraphNode[] = [];
  const edges = matrixOf(context).rows.flatMap(({ variable, owners, start }) => {
    const { line } = positionAt(context.plan, start);
    const fault = owners.length > 1 ? `“${variable}” has ${owners.length} writers.` : undefined;
    const to = `variable ${variable}`;
    nodes.push({ id: to, label: variable, shape: 'subject', line, fault });
    return owners.map((owner): GraphEdge => {
      const from = `owner ${owner.toLowerCase()}`;
      nodes.push({ id: from, label: owner, shape: 'actor', line });
      return { from, to, verb: 'writes', style: 'plain', line, fault };
    });
  });
  return edges.length > 0 ? graphOf('Who writes each variable', nodes, edges) : undefined;
}
