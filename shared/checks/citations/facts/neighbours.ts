import { groupBy } from '../../../base/group';
import { baseName, folderOf, isMarkdownPath, joinPath } from '../../../base/paths';
import { perContext } from '../../../core/per-context';
import type { PlanContext } from '../../../core/types';
import type { Plan } from '../../../document/model';
import { perVersion } from '../../../document/per-version';
import { citationsOfPlan } from './in-plan';

const MAX_PLANS_READ = 20;

interface Neighbour {
  readonly path: string;
  readonly text: string;
}

/** The Markdown files of one listing of a folder. Each plan there asks, so they are sorted once. */
class Documents {
  readonly names: readonly string[];
  readonly isOneWork: boolean;
  private sorted: readonly string[] | undefined;

  constructor(listing: readonly string[]) {
    this.names = listing.filter(isMarkdownPath);
    this.isOneWork = listing.some((name) => /^(?:plan|tasks)\.md$/i.test(name));
  }

  /** Those that come last before a name, with numbers in their natural order. */
  before(name: string): readonly string[] {
    const byName = (collator ??= new Intl.Collator('en', { numeric: true })).compare;
    const sorted = (this.sorted ??= this.names.toSorted(byName));
    let [low, high] = [0, sorted.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (byName(sorted[middle] ?? '', name) < 0) low = middle + 1;
      else high = middle;
    }
    return sorted.slice(Math.max(0, low - MAX_PLANS_READ), low);
  }
}

let collator: Intl.Collator | undefined;
const listings = new WeakMap<readonly string[], Documents>();

function documentsIn({ workspace }: PlanContext, folder: string): Documents {
  const listing = workspace?.list(folder) ?? [];
  const documents = listings.get(listing) ?? new Documents(listing);
  listings.set(listing, documents);
  return documents;
}

const read = (context: PlanContext, folder: string, names: readonly string[]): Neighbour[] =>
  names
    .slice(-MAX_PLANS_READ - 1)
    .map((name) => joinPath(folder, name))
    .filter((path) => path !== context.path)
    .slice(-MAX_PLANS_READ)
    .map((path) => ({ path, text: context.workspace?.read(path) ?? '' }));

/** The plans that come last before this one in its folder, by name. */
const earlierPlans = perContext((context) => {
  const folder = folderOf(context.path);
  return read(context, folder, documentsIn(context, folder).before(baseName(context.path)));
});

/** The other documents of one piece of work: where a folder holds its plan.md or tasks.md, all there and in `tasks/`. */
export const companionsOf: (context: PlanContext) => readonly Neighbour[] = perContext((context) => {
  const own = folderOf(context.path);
  const home = baseName(own) === 'tasks' ? folderOf(own) : own;
  const isOwnFolder = home && !/^\.?(?:docs?|plans?)$/.test(baseName(home)) && documentsIn(context, home).isOneWork;
  return isOwnFolder
    ? [home, joinPath(home, 'tasks')].flatMap((folder) => read(context, folder, documentsIn(context, folder).names))
    : [];
});

/** By the name of the file. */
const createdBy = perVersion((plan: Plan) =>
  groupBy(
    citationsOfPlan(plan).flatMap(({ intent, path, holder }) =>
      // Front matter lists new and changed files alike.
      intent === 'create' || (intent === 'mention' && holder === plan.frontMatter) ? path : [],
    ),
    baseName,
  ),
);

/** A series of plans is often written in one sitting, and then each builds on files that do not exist yet. */
export function isCreatedByOtherPlan(context: PlanContext, path: string): boolean {
  return [...earlierPlans(context), ...companionsOf(context)].some((other) => {
    const plan = other.text.includes(baseName(path)) ? context.parseFile(other.path) : undefined;
    return (
      plan !== undefined &&
      createdBy(plan)
        .get(baseName(path))
        ?.some((created) => `/${created}`.endsWith(`/${path}`))
    );
  });
}

/** The same for a module, which is a file of any extension or a folder. */
export function isModuleOfOtherPlan(context: PlanContext, stem: string): boolean {
  return [...earlierPlans(context), ...companionsOf(context)].some((other) => {
    const plan = other.text.includes(stem) ? context.parseFile(other.path) : undefined;
    const created = plan ? [...createdBy(plan).values()].flat() : [];
    return created.some((path) => path.startsWith(`${stem}.`) || path.startsWith(`${stem}/`));
  });
}

/** The texts of the plans that this one may build on. */
export const earlierTexts = (context: PlanContext): string[] => earlierPlans(context).map(({ text }) => text);

/** Another plan of the series speaks of it, so it is no slip of this one's. */
export const isNamedByOtherPlan = (context: PlanContext, path: string): boolean =>
  earlierPlans(context).some(({ text }) => text.includes(path));
