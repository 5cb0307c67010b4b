import { BEFORE, dependencyGraph } from '../../core/picture-graph';
import type { Graph, GraphEdge, GraphNode, Source } from '../../core/pictures';
import type { PlanContext } from '../../core/types';
import { positionAt } from '../../document/lines';
import type { PlanFile, PlanStep } from '../../core/steps';
import { wholePlan } from '../../core/whole-plan';
import { preconditionsOf } from './facts';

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
