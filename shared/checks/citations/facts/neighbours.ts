import { baseName, folderOf, isMarkdownPath, joinPath } from '../../../base/paths';
import { perContext } from '../../../core/per-context';
import type { PlanContext } from '../../../core/types';
import { citationsOfPlan } from './in-plan';

const MAX_PLANS_READ = 20;

interface Neighbour {
  readonly path: string;
  readonly text: string;
}

function documentsIn({ workspace, path }: PlanContext, folder: string): string[] {
  const names = (workspace?.list(folder) ?? []).filter(isMarkdownPath);
  return names.map((name) => joinPath(folder, name)).filter((other) => other !== path);
}

const read = ({ workspace }: PlanContext, paths: readonly string[]): Neighbour[] =>
  paths.slice(-MAX_PLANS_READ).map((path) => ({ path, text: workspace?.read(path) ?? '' }));

const byName = new Intl.Collator('en', { numeric: true }).compare;

/** The plans that come last before this one in its folder, by name. */
const earlierPlans = perContext((context) => {
  const others = documentsIn(context, folderOf(context.path));
  return read(context, others.filter((other) => byName(other, context.path) < 0).sort(byName));
});

/** The other documents of one piece of work: where a folder holds its plan.md or tasks.md, all there and in `tasks/`. */
export const companionsOf: (context: PlanContext) => readonly Neighbour[] = perContext((context) => {
  const own = folderOf(context.path);
  const home = baseName(own) === 'tasks' ? folderOf(own) : own;
  const isOwnFolder =
    home &&
    !/^\.?(?:docs?|plans?)$/.test(baseName(home)) &&
    context.workspace?.list(home).some((name) => /^(?:plan|tasks)\.md$/i.test(name));
  return isOwnFolder
    ? [home, joinPath(home, 'tasks')].flatMap((folder) => read(context, documentsIn(context, folder)))
    : [];
});

/** A series of plans is often written in one sitting, and then each builds on files that do not exist yet. */
export function isCreatedByOtherPlan(context: PlanContext, path: string): boolean {
  return [...earlierPlans(context), ...companionsOf(context)].some((other) => {
    const plan = other.text.includes(baseName(path)) ? context.parseFile(other.path) : undefined;
    return (
      plan !== undefined &&
      citationsOfPlan(plan).some((cited) => cited.intent === 'create' && `/${cited.path}`.endsWith(`/${path}`))
    );
  });
}

/** Another plan of the series speaks of it, so it is no slip of this one's. */
export const isNamedByOtherPlan = (context: PlanContext, path: string): boolean =>
  earlierPlans(context).some(({ text }) => text.includes(path));
