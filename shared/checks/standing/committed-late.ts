import { baseName, folderOf, isMarkdownPath, joinPath } from '../../base/paths';
import { LIVE_DAYS } from '../../core/history';
import { perContext } from '../../core/per-context';
import type { PlanContext } from '../../core/types';
import { pastOf } from '../citations/facts/drift';

export const COMMITTED_LATE = `the plan was committed together with one that is dated over ${LIVE_DAYS} days later, so the code may have moved on`;

const DAY = 86_400_000;

/** Not a number where the name starts with no date. */
const dayOf = (name: string): number => Date.parse(/^\d{4}-\d\d-\d\d/.exec(name)?.[0] ?? '') / DAY;

/**
 * An ordinary plan that came into git with much later ones, as when a history is squashed, and has not changed since.
 * Its date alone would not do: writers get the year wrong.
 */
export const isCommittedLate: (context: PlanContext) => boolean = perContext((context) => {
  const { path, workspace, method, isFresh, evenIfOld } = context;
  if (method.isStrict || isFresh || evenIfOld) return false;
  const [folder, day] = [folderOf(path), dayOf(baseName(path))];
  const later = (workspace?.list(folder) ?? []).filter((name) => isMarkdownPath(name) && dayOf(name) > day + LIVE_DAYS);
  const past = later.length > 0 ? pastOf(context, '') : undefined;
  if (!past?.isExact || past.changeOf(path)) return false;
  // A first commit lists no changes, of the plan or of any other file.
  const arrival = past.changeWithPlan(path)?.change;
  return later
    .map((name) => joinPath(folder, name))
    .some((other) => past.changeWithPlan(other)?.change === arrival && past.changeOf(other)?.change !== 'added');
});
