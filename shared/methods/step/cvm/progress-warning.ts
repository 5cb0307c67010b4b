import { counted, listed } from '../../../base/quote';
import { finishedIds } from '../../../records/cvm/files';
import type { Uplan } from './uplan';

const MAX_NAMED = 5;

/**
 * What CVM's record of finished blocks means for a newly compiled plan. The record does not name its plan, so it
 * counts as another's if it holds an unknown id or the plan compiled before came from another file.
 */
export function progressWarning(uplan: Uplan, progress: string, followsOtherPlan: boolean): string | undefined {
  const finished = finishedIds(progress);
  if (!finished) return 'is no list of block ids, so CVM will stop at it. Delete it to start from the first step.';
  const ids = new Set(uplan.blocks.map(({ id }) => id));
  const skipped = finished.filter((id) => ids.has(id));
  if (finished.length === 0) return undefined;
  if (skipped.length === 0)
    return `holds ${counted(finished.length, 'id')} from another plan. None is in this one, so no step will be skipped.`;
  const named = listed([
    ...skipped.slice(0, MAX_NAMED),
    ...(skipped.length > MAX_NAMED ? [`${skipped.length - MAX_NAMED} more`] : []),
  ]);
  return followsOtherPlan || skipped.length < finished.length
    ? `holds ids from another plan, so CVM will skip ${named} without running ${skipped.length > 1 ? 'them' : 'it'}. Delete it to start from the first step.`
    : `lists ${named} as finished, so CVM will resume after that. Delete it to start from the first step.`;
}
