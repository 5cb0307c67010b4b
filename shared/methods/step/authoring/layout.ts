/** Where a step stands in its file, and how to take one out or put one in without disturbing the rest. */

import { insert } from '../../../base/edits';
import { lineAt, lineSpan } from '../../../document/lines';
import type { Edit, Entry, Plan, Span, Step } from '../../../document/model';
import { textAt } from '../../../base/spans';
import type { Side } from './types';
import type { PlanStep } from '../../../core/steps';

/** A block's lines without the last line end. A block with no heading of its own takes the one right above it. */
export function regionOf(plan: Plan, block: Step): Span {
  const above = block.heading ? undefined : plan.sections.findLast(({ start }) => start < block.start);
  const ownsHeading = above !== undefined && above.level > 1 && !plan.text.slice(above.bodyStart, block.start).trim();
  const first = ownsHeading ? above.start : block.start;
  return {
    start: block.open.startsLine ? lineSpan(plan, lineAt(plan, first)).start : block.start,
    end: block.close?.endsLine ? lineSpan(plan, lineAt(plan, block.end)).end : block.end,
  };
}

/** The lines between an entry and the next, such as its sample code, with their indentation. */
export function textUnder(plan: Plan, block: Step, entry: Entry): string {
  const list = block.parts.find(({ entries }) => entries.includes(entry));
  const end = list?.entries[list.entries.indexOf(entry) + 1]?.start ?? list?.content.end ?? entry.end;
  return plan.text
    .slice(entry.end, end)
    .replace(/^\s*[\r\n]/, '')
    .trimEnd();
}

/** What stands between two neighbouring blocks, if that is only blank lines and at most one rule. */
function gapAfter(plan: Plan, index: number): Span | undefined {
  const [above, below] = [plan.tagged.steps[index], plan.tagged.steps[index + 1]];
  if (!above || !below) return undefined;
  const gap = { start: regionOf(plan, above).end, end: regionOf(plan, below).start };
  return /^(?:-{3,}|\*{3,}|_{3,})?$/.test(textAt(plan, gap).trim()) ? gap : undefined;
}

export function removal({ file: { plan }, block }: PlanStep): Edit {
  const index = plan.tagged.steps.indexOf(block);
  const { start, end } = regionOf(plan, block);
  const below = gapAfter(plan, index);
  if (below) return { start, end: below.end, text: '' };
  const wordsAbove = plan.text.slice(0, start).trimEnd().length;
  const lineAbove = lineSpan(plan, lineAt(plan, wordsAbove));
  return { start: gapAfter(plan, index - 1)?.start ?? Math.min(start, lineAbove.end), end, text: '' };
}

/** Puts a block beside a step, set off as the file's first two blocks are. */
export function insertion({ file: { plan }, block }: PlanStep, side: Side, text: string): Edit {
  const gap = gapAfter(plan, 0);
  const separator = gap ? textAt(plan, gap) : '\n\n';
  const { start, end } = regionOf(plan, block);
  return side === 'before' ? insert(plan, start, text + separator) : insert(plan, end, separator + text);
}
