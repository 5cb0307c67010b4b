import type { Fix } from '../../../../core/types';
import type { Element, Plan, Step, Tag } from '../../../../document/model';
import { around } from '../../../../base/spans';
import { elementsOf, indentAt, linesAfter } from './tags';

export interface Unclosed {
  readonly open: Tag;
  /** The block that CVM would merge into this one without a word. */
  readonly swallowed: Step | undefined;
  /** Empty where the content ends in an open code fence, which would hide the tag. */
  readonly fixes: readonly Fix[];
}

export function unclosedTags(plan: Plan): Unclosed[] {
  const { steps } = plan.tagged;
  const unclosed = [...elementsOf(plan), ...steps].filter(({ close }) => !close);
  if (unclosed.length === 0) return [];
  const following = new Map<Element | Step, Step | undefined>();
  steps.forEach((step, index) => {
    // CVM reports the lines that follow an open list of actions or tests, so those are no silent loss.
    for (const part of step.parts)
      if (part.name === 'intro' || part.name === 'success') following.set(part, steps[index + 1]);
    following.set(step, steps[index + 1]);
  });
  return unclosed.map((node) => ({ open: node.open, swallowed: following.get(node), fixes: closing(plan, node) }));
}

/** It is safe where the end is beyond doubt: after a list, or after a block's criteria. */
function closing(plan: Plan, node: Element | Step): Fix[] {
  const tag = `</${node.open.name}>`;
  const last = 'parts' in node ? node.parts.at(-1) : undefined;
  const end = last?.name === 'success' ? last.end : node.end;
  const safe = 'parts' in node ? last?.name === 'success' && last.close !== undefined : node.entries.length > 0;
  if (around(plan.code, end - 1)?.closed === false || (around(plan.comments, end - 1)?.end ?? 0) > end) return [];
  return [{ title: `Close with ${tag}`, edits: [linesAfter(plan, end, indentAt(plan, node.start) + tag)], safe }];
}
