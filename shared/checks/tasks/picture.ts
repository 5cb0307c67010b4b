import { BEFORE, dependencyGraph } from '../../core/picture-graph';
import type { Graph, GraphEdge, GraphNode } from '../../core/pictures';
import type { PlanContext } from '../../core/types';
import { positionAt } from '../../document/lines';

/** Cursor's to-dos, if any of them names a dependency. */
export function todoGraph({ plan }: PlanContext): Graph | undefined {
  const lineOf = (offset: number): number => positionAt(plan, offset).line;
  const todos = (plan.frontMatter?.todos ?? []).flatMap((todo) => (todo.id ? [{ ...todo, id: todo.id.value }] : []));
  const nodes = todos.map(({ id, content }): GraphNode => {
    return { id, label: `${id}: ${content.value.replace(/\s+/g, ' ')}`, shape: 'subject', line: lineOf(content.start) };
  });
  const edges = todos.flatMap(({ id, dependencies }) =>
    dependencies.map(({ value, start }): GraphEdge => ({ from: value, to: id, ...BEFORE, line: lineOf(start) })),
  );
  return edges.length > 0 ? dependencyGraph('To-dos by dependency', nodes, edges) : undefined;
}
