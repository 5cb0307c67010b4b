import type { PlanContext } from '../../core/types';
import { buildSequenceOf, workstreamsOf, type Workstream } from '../../methods/ecosystem/facts';
import { preconditionsOf } from '../../methods/step/facts';
import { positionAt } from '../../document/lines';
import type { Graph, GraphEdge, GraphNode, Source } from '../../core/pictures';
import { dependencyGraph } from '../../core/picture-graph';
import { wholePlan } from '../../core/whole-plan';
import type { PlanFile, PlanStep } from '../../core/steps';

const BEFORE = { verb: 'comes before', style: 'plain' } as const;

export function stepGraph(context: PlanContext): Graph | undefined {
  const { steps, current } = wholePlan(context);
  const sourceOf = (file: PlanFile, offset: number): Source => ({
    line: positionAt(file.plan, offset).line,
    ...(file !== current && { file: file.path }),
  });
  const idOf = (step: PlanStep): string => String(step.position);
  const nodes = steps.map((step): GraphNode => {
    const label = `Step ${step.number}: ${step.title || step.id}`;
    return {
      id: idOf(step),
      label,
      shape: 'subject',
      ...sourceOf(step.file, (step.block.heading ?? step.block).start),
    };
  });
  const edges = steps.flatMap((step) =>
    preconditionsOf(context, step).flatMap(({ target, file, start }): GraphEdge[] => {
      if (!target) return [];
      const isLate = target.position > step.position;
      const fault = isLate ? `Step ${step.number} needs step ${target.number}, which runs after it.` : undefined;
      return [{ from: idOf(target), to: idOf(step), ...BEFORE, fault, ...sourceOf(file, start) }];
    }),
  );
  return dependencyGraph('Steps by dependency', nodes, edges);
}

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
