import { perContext, perKey } from '../../../core/per-context';
import type { PlanContext } from '../../../core/types';
import type { Span } from '../../../document/model';
import { folderOf } from '../../../base/paths';
import { isCommittedGeneric, pastOf } from './drift';
import { fileHistory, type FileUse } from './history';
import type { Stage } from './stages';
import { isNoClaim } from './territory';
import type { Intent, LineRange } from './types';

/** One path in a plan, with what is known of it. The span is the path as written, without any `:12`. */
export interface PathFact extends Span {
  /** From the root where the repository has it; otherwise as the plan gives it. */
  readonly path: string;
  readonly folder: boolean;
  /** A file that the plan creates and that is there already counts as `repository`. */
  readonly origin: 'repository' | 'plan' | 'unknown';
  /** What the plan does to it at this place. */
  readonly intent: Intent;
  /** False where the intent is a guess from loose words, or the path is an example or an option. */
  readonly firm: boolean;
  readonly lines: LineRange | undefined;
  /** The step, numbered section or task that names it. */
  readonly task: Stage['task'] | undefined;
  /** It stands in work that is marked as done. */
  readonly done: boolean;
  /** The files that a short path may mean, where there are several. `path` is then as written. */
  readonly candidates: readonly string[];
}

/** Every path in the checked file, in order, but for placeholders and build output. Empty without a workspace. */
export const pathFacts: (context: PlanContext) => readonly PathFact[] = perContext((context) =>
  fileHistory(context)
    .own.filter((use) => use.resolution.status === 'found' || !isNoClaim(use))
    .map((use) => {
      const { citation, resolution, intent, stage, done } = use;
      return {
        start: citation.pathSpan.start,
        end: citation.pathSpan.end,
        path: resolution.status === 'found' ? resolution.path : citation.path,
        folder: resolution.status === 'found' ? resolution.type === 'folder' : citation.folder,
        origin: originOf(context, use),
        intent,
        firm: citation.certain && !citation.hedged,
        lines: citation.lines && { first: citation.lines.first, last: citation.lines.last },
        task: stage?.task,
        done,
        candidates: resolution.status === 'ambiguous' ? resolution.paths : [],
      };
    }),
);

function originOf(context: PlanContext, { citation, resolution, intent, madeBy }: FileUse): PathFact['origin'] {
  // "Create index.ts" does not mean one of those that are there.
  if (resolution.status === 'found' || (resolution.status === 'ambiguous' && intent !== 'create')) return 'repository';
  return madeBy || isMadeByPlan(context, citation.path) ? 'plan' : 'unknown';
}

/** The plan creates this path, or a folder above it. */
export const isMadeByPlan = perKey(
  (context, path): boolean =>
    fileHistory(context)
      .usesOf(path)
      .some(({ intent }) => intent === 'create') || isInNewFolder(context, path),
);

export function isInNewFolder(context: PlanContext, path: string): boolean {
  const { usesOf } = fileHistory(context);
  for (let folder = folderOf(path); folder; folder = folderOf(folder)) {
    if (usesOf(folder).some(({ intent, resolution }) => intent === 'create' && resolution.status === 'missing'))
      return true;
  }
  return false;
}

/** So many new files are not there by chance. */
const MANY_BUILT = 3;

function areManyBuilt(context: PlanContext, counts: (path: string) => boolean, least: number): boolean {
  const created = new Map(
    pathFacts(context).flatMap((fact) =>
      fact.intent === 'create' && fact.firm && !fact.folder ? [[fact.path, fact.origin] as const] : [],
    ),
  );
  const there = [...created].filter(([path, origin]) => origin === 'repository' && counts(path)).length;
  return there >= MANY_BUILT || (there >= least && there * 2 >= created.size);
}

/** Three of the files that the plan creates are there, or half of them. */
export const isMostlyBuilt: (context: PlanContext) => boolean = perContext((context) =>
  areManyBuilt(context, () => true, 1),
);

export const WORK_CAME_FIRST = 'the plan was committed with or after its work, which may have changed a cited file';

/** An ordinary plan whose new files were there when it was committed describes code that git never saw beside it. */
export const mayFollowItsWork: (context: PlanContext) => boolean = perContext((context) => {
  if (!isCommittedGeneric(context) || !isMostlyBuilt(context)) return false;
  const past = pastOf(context, '');
  // One such file may be a mistake of the plan, which must not hide its others.
  return past !== undefined && areManyBuilt(context, (path) => past.changeOf(path)?.change !== 'added', 2);
});
