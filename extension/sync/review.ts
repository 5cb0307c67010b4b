import type { Point, ReviewAction } from '../../shared/view/protocol/review';
import { tidy } from '../../shared/view/protocol/typed-text';
import { offsetInDocument } from '../../shared/view/protocol/offsets';
import type { PlacedRow, ReviewRequest } from '../../shared/view/types';
import type { KeyedPlan } from './keyed-plan';

/**
 * Turns a comment's rows into a span of the latest version that still had them. Since a comment overwrites nothing,
 * one that was typed while its passage was being rewritten is not refused, but follows the passage like any other.
 */
export function requestFor(action: ReviewAction, versions: readonly KeyedPlan[]): ReviewRequest | undefined {
  if (action.type !== 'add' || !action.aim) return action;
  const { from, to } = action.aim;
  for (const plan of versions) {
    const rowAt = ({ key, expect }: Point): PlacedRow | undefined =>
      plan.rows.get(key)?.text === expect ? plan.placedRow(key) : undefined;
    const [first, last] = [rowAt(from), rowAt(to)];
    if (!first || !last) continue;
    const start = from.offset === undefined ? first.span.start : offsetInDocument(plan.text, first, from.offset);
    const end = to.offset === undefined ? last.span.end : offsetInDocument(plan.text, last, to.offset);
    // Further lines of a replacement must stay inside the row's list or quote.
    const margin = plan.text
      .slice(plan.text.lastIndexOf('\n', first.span.start - 1) + 1, first.span.start)
      .replace(/[^\t>]/g, ' ');
    const { text, replacement: typed } = action;
    const replacement = typed && tidy(first.content.kind, typed).replace(/\n(?!\n)/g, `\n${margin}`);
    return { type: 'add', text, replacement, on: { text: plan.text, span: { start, end } } };
  }
  return undefined;
}
