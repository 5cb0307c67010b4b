import type { PlanContext } from '../../../core/types';
import { folderOf } from '../../../base/paths';
import { around } from '../../../base/spans';
import { perContext } from '../../../core/per-context';
import type { FileUse } from '../../citations/facts/history';
import { isDoneAt } from '../../lifecycle/lifecycle';
import { unitAt } from '../../tasks/units';
import { isClaimed, wasDoneBefore } from './claims';
import { isCarriedOut, isDeclared, type PlannedFile, plannedFiles } from './planned';
import { isRecord } from './surprises';

/** A finished task whose file shows no such work. */
export interface BrokenClaim {
  readonly file: PlannedFile;
  readonly use: FileUse;
  /** What became of the file, to follow its name. */
  readonly fate: string;
  readonly isSure: boolean;
  /** Why the work may have been done unseen, as in `Skipped`. */
  readonly doubt: string | undefined;
}

export const brokenClaims: (context: PlanContext) => readonly BrokenClaim[] = perContext((context) =>
  plannedFiles(context).flatMap((file): BrokenClaim | [] => {
    if (isCarriedOut(file) || isRecord(context, file.path)) return [];
    const { action, change, path } = file;
    const isGoing = action === 'delete' || action === 'move';
    // A file that is changed first and deleted by an open task is on its way.
    const claims = file.uses.filter((use) => isClaimed(use) && (!change || !isGoing || use.intent !== 'modify'));
    const use = claims.find((each) => isFirm(context, each)) ?? claims[0];
    if (!use || (change && isGoing && use.intent === 'create')) return [];
    const { status } = use.resolution;
    const fate =
      change?.action === 'delete'
        ? 'was deleted'
        : status === 'missing'
          ? action === 'create'
            ? 'was never created'
            : 'does not exist'
          : use.intent === 'delete' || use.intent === 'move'
            ? 'is still there'
            : 'has not changed';
    const isSure = status !== 'ambiguous' && isFirm(context, use);
    const doubt =
      unseenAt(context, path) ??
      (status !== 'missing' && !change && wasDoneBefore(context, use) && isOlderWork(context)
        ? 'a task was marked as done before the commit that the work is compared with'
        : undefined) ??
      (status === 'found' && !change && (action === 'create' || wasBuiltBefore(context))
        ? 'a file that the plan creates is older than the commit that the work is compared with; name an earlier one with --since'
        : undefined);
    return { file, use, fate, isSure, doubt };
  }),
);

/** Ticks that were there at the start stand for earlier work, unless their files show that it came later or never. */
const isOlderWork = perContext((context) => {
  const early = plannedFiles(context).filter(({ uses }) => uses.every((use) => wasDoneBefore(context, use)));
  const isThere = ({ uses }: PlannedFile): boolean => uses.some(({ resolution }) => resolution.status !== 'missing');
  const signs = early.flatMap((file) => {
    if (file.change) return false;
    return file.action === 'edit' ? [] : isThere(file) === (file.action === 'create');
  });
  return signs.length === 0 || signs.includes(true);
});

/** A plan that was committed after its work finds all of its new files there already. */
const wasBuiltBefore = perContext((context) => {
  const created = plannedFiles(context).filter(({ action, path }) => action === 'create' && !isRecord(context, path));
  const isOld = ({ change, uses }: PlannedFile): boolean =>
    change ? change.action === 'edit' : uses.some(({ resolution }) => resolution.status === 'found');
  return created.length > 1 && created.every(isOld);
});

/** Loose words count only in a ticked box, and with a full path. Outside the tasks, only a list of files counts. */
function isFirm(context: PlanContext, use: FileUse): boolean {
  const { citation, file, resolution, stage } = use;
  const { certain, path, start, holder } = citation;
  if (resolution.status === 'missing' && path.includes('/') && isDeclared(context, use)) return true;
  // A bare name may be that of a format, or of a file that the program writes.
  if (resolution.status === 'missing' && !path.includes('/') && use.intent === 'modify') return false;
  const isInBox = around(file.plan.tasks, start) !== undefined;
  const words = 'inline' in holder ? holder.inline.text : '';
  if (!isInBox && !isDoneAt(context, start, file.plan)) {
    const isInTask = file.plan === context.plan && unitAt(context, start)?.state === 'done';
    const isOwn = isInTask || holder === file.plan.frontMatter;
    const isListed = isOwn || /^(?:create|modify|delete)\b/i.test(words) || resolution.status === 'missing';
    return certain && path.includes('/') && (stage !== undefined || isListed);
  }
  // "Test: x" names a test to write, or only one to run.
  const isTestToRun = /^tests?(?: files?)?:/i.test(words);
  return certain || (path.includes('/') && (isTestToRun ? resolution.status === 'missing' : isInBox));
}

function unseenAt({ work, workspace }: PlanContext, path: string): string | undefined {
  if (path.startsWith('../')) return 'a file lies outside the repository';
  for (let each = path; each; each = folderOf(each)) if (work?.unseen?.has(each)) return work.unseen.get(each);
  return workspace?.isIgnored(path) ? 'git ignores a file' : undefined;
}
