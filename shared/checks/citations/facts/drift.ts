// What has happened to the code since a plan was written, and whether the plan itself did it.
import { textAt } from '../../../base/spans';
import type { FileChange, Past } from '../../../core/history';
import { perContext, perKey } from '../../../core/per-context';
import type { PlanContext } from '../../../core/types';
import type { Span } from '../../../document/model';
import { fileHistory, type FileUse } from './history';
import type { Intent } from './types';

export interface Drift extends FileChange {
  /** The plan says that it does this to the file, so nobody need be told. */
  readonly isOwnWork: boolean;
  /** The change was committed along with the plan. */
  readonly isWithPlan?: boolean;
  readonly past: Past;
}

const EXPLAINED_BY: Readonly<Record<FileChange['change'], readonly Intent[]>> = {
  added: ['create'],
  edited: ['create', 'modify', 'delete', 'move'],
  deleted: ['create', 'delete', 'move'],
  renamed: ['create', 'delete', 'move'],
};

/**
 * How a file has changed since the plan was written, or since a passage of it was. Undefined if it has not, and
 * without history. The path is the workspace's.
 */
export function driftOf(context: PlanContext, path: string, passage?: Span): Drift | undefined {
  const past = pastOf(context, passage ? textAt(context.plan, passage) : '');
  return past && driftIn(context, past, path);
}

export function driftIn(context: PlanContext, past: Past, path: string): Drift | undefined {
  const uses = fileHistory(context).usesOf(path);
  const isOwn = ({ change, to }: FileChange): boolean =>
    uses.some(({ intent, done }) => done || EXPLAINED_BY[change].includes(intent)) ||
    (to !== undefined &&
      fileHistory(context)
        .usesOf(to)
        .some(({ intent }) => intent === 'create'));
  const since = past.changeOf(path);
  if (since?.change === 'renamed') return { ...since, isOwnWork: isOwn(since), past };
  // A plan that is committed along with its work describes the code before that commit.
  const along = past.changeWithPlan(path);
  if (along && (along.change !== 'added' || isOwn(along))) return { ...along, isOwnWork: true, isWithPlan: true, past };
  return since && { ...since, isOwnWork: isOwn(since), past };
}

/** An ordinary plan is often committed with or after its work, which git then cannot tell from older code. */
export const isCommittedGeneric = ({ method, history }: PlanContext): boolean =>
  !method.isStrict && history?.added !== undefined;

const pastSince = perKey((context, words) => context.history?.since((text) => text.includes(words)));

export function pastOf(context: PlanContext, passage: string): Past | undefined {
  // A line end may be another in the commit.
  return pastSince(context, passage.split(/[\r\n]/, 1)[0] ?? '');
}

/** The one file that a citation meant at that time. */
export function fileThen({ citation, resolution }: FileUse, past: Past): string | undefined {
  if (resolution.status === 'found') return resolution.type === 'file' ? resolution.path : undefined;
  if (resolution.status !== 'missing' || citation.folder) return undefined;
  const files = past.filesEndingWith(citation.path.replace(/^(?:\.\.\/)+/, ''));
  return files.length === 1
    ? files[0]
    : (files.find((file) => file === citation.path) ?? (files.length === 0 ? citation.path : undefined));
}

export const OWN_WORK = "the plan's own work has changed a cited file";

/** Fewer changed files say little, whatever their share. */
const MIN_CHANGED = 2;

/**
 * How far the plan's work has come, ticked or not. Work reaches files that a plan only mentions, or never names, so
 * the further it is, the less a change there can be put down to others.
 */
export const workStateOf: (context: PlanContext) => 'waiting' | 'begun' | 'advanced' = perContext((context) => {
  const past = pastOf(context, '');
  const { all } = fileHistory(context);
  if (!past) return 'waiting';
  const driftsOf = (uses: readonly FileUse[]): (Drift | undefined)[] =>
    [...new Set(uses.flatMap((use) => fileThen(use, past) ?? []))].map((path) => driftIn(context, past, path));
  const isMost = (drifts: readonly (Drift | undefined)[], least: number): boolean =>
    drifts.filter(Boolean).length >= Math.max(least, drifts.length / 2);
  const planned = driftsOf(all.filter(({ intent }) => intent !== 'mention')).map((drift) =>
    drift?.isOwnWork ? drift : undefined,
  );
  if (isMost(planned, MIN_CHANGED)) return 'advanced';
  // Anyone may have edited one file. Only the plan makes or removes it, or is committed with it.
  const isSure = planned.some((drift) => drift && (drift.change !== 'edited' || drift.isWithPlan));
  return isSure || all.some(({ done }) => done) || isMost(driftsOf(all), MIN_CHANGED + 1) ? 'begun' : 'waiting';
});
