import type { PlanContext } from '../../../../core/types';
import type { Element, Span } from '../../../../document/model';
import { wholePlan } from '../../../../core/whole-plan';

/** A pair of tags, for the outline and for folding. */
export interface OutlineNode {
  readonly kind: 'step' | 'prose' | 'list';
  readonly name: string;
  readonly detail: string;
  readonly span: Span;
  /** What the cursor goes to. */
  readonly anchor: Span;
  readonly children: readonly OutlineNode[];
}

export const plain = ({ start, end }: Span): Span => ({ start, end });

export function outlineOf(context: PlanContext): OutlineNode[] {
  const { missions, files, orphans } = context.plan.tagged;
  const steps = wholePlan(context).ownSteps.map(({ id, title, block }): OutlineNode => ({
    kind: 'step',
    name: id.trim() || 'block',
    detail: title,
    span: plain(block),
    anchor: plain(block.id ?? block.open),
    children: block.parts.map(elementNode),
  }));
  return [...[...missions, ...files, ...orphans].map(elementNode), ...steps].sort(
    (a, b) => a.span.start - b.span.start,
  );
}

function elementNode(element: Element): OutlineNode {
  const { name, open, entries } = element;
  const isProse = name === 'mission' || name === 'intro';
  return {
    kind: isProse ? 'prose' : 'list',
    name,
    detail: isProse ? '' : String(entries.length),
    span: plain(element),
    anchor: plain(open),
    children: [],
  };
}
