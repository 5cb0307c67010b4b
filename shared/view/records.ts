import type { Span, Step } from '../document/model';
import { textAt } from '../base/spans';
import { isTicked } from '../document/tasks';
import { progressOf, readStored, type ProgressSource } from '../records/ticks/progress';
import { quoteOf } from '../document/anchor';
import { addressKey, describeState } from '../records/ticks/ticks';
import type { Address } from '../records/ticks/types';
import type { TaskState } from './protocol/rows';

/** Stands for a block id in the address of a box that is no criterion. */
const OUTSIDE_CRITERIA = '(other tasks)';

/** A box of a tagged plan, whose tick is kept in the progress file. */
export interface BoxRecord {
  readonly address: Address;
  readonly mark: Span;
  /** Somebody has ticked it in the plan itself. */
  readonly tickedInPlan: boolean;
  readonly shown: Pick<TaskState, 'done' | 'evidence'>;
}

export interface Records {
  /** By the offset of the box's mark. Empty unless the plan has blocks. */
  readonly byMark: ReadonlyMap<number, BoxRecord>;
  readonly finishedByCvm: ReadonlySet<Step>;
}

export function recordsOf(source: ProgressSource, stored = readStored(source), tree?: string): Records {
  const { plan } = source;
  const byMark = new Map<number, BoxRecord>();
  if (plan.tagged.steps.length === 0) return { byMark, finishedByCvm: new Set() };

  const { steps } = progressOf(source, tree, stored);
  for (const criterion of steps.flatMap((step) => step.criteria)) {
    const { address, state, done } = criterion;
    const { box } = criterion.entry;
    if (!box) continue;
    const evidence = state !== 'open' && state !== 'ticked' && { state, description: describeState(criterion) };
    const mark = { start: box.offset, end: box.offset + box.mark.length };
    byMark.set(box.offset, {
      address,
      mark,
      tickedInPlan: isTicked(box),
      shown: { done, ...(evidence && { evidence }) },
    });
  }

  const ticked = new Set(stored.ticks.map(addressKey));
  const repeats = new Map<string, number>();
  for (const task of plan.tasks.filter(({ mark, todo }) => !todo && !byMark.has(mark.start))) {
    const words = quoteOf(textAt(plan, task));
    repeats.set(words, (repeats.get(words) ?? 0) + 1);
    const address = { block: OUTSIDE_CRITERIA, criterion: `${words}\t#${repeats.get(words)}` };
    const shown = { done: task.done || ticked.has(addressKey(address)) };
    byMark.set(task.mark.start, { address, mark: task.mark, tickedInPlan: task.done, shown });
  }
  return { byMark, finishedByCvm: new Set(steps.filter((step) => step.finishedByCvm).map(({ step }) => step)) };
}
