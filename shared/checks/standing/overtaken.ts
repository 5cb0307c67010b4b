import type { PlanContext, Workspace } from '../../core/types';
import { baseName, folderOf, joinPath } from '../../base/paths';
import { datesInPath, dayOf } from './dates';
import { perContext } from '../../core/per-context';
import { endingByName } from './status';

/** This many later plans show that the project has gone on to other work. */
const LATER_PLANS = 3;
/** Plans that are dated closer together than this may all be waiting their turn. */
const DAYS_APART = 3;
/** So many later plans show it however close they are. */
const MANY_LATER_PLANS = 5;

/**
 * Whether the project has moved on from a generic plan. Few authors mark a plan as done, but the plans around it show
 * its age, by their dates or their numbers. No clock is read, so one tree always gives one result.
 */
export const isOvertaken: (context: PlanContext) => boolean = perContext((context) => {
  const { method, workspace, path, isFresh } = context;
  if (method.isStrict || isFresh || !workspace || path.startsWith('../')) return false;
  return isOutdated(context, workspace) || isOutnumbered(path, workspace);
});

function isOutdated({ path, plan }: PlanContext, workspace: Workspace): boolean {
  const day = dayOf(path, plan.text);
  if (day === undefined) return false;
  const later = datedPlans(workspace).filter((other) => other > day);
  return later.length >= MANY_LATER_PLANS || later.filter((other) => other - day > DAYS_APART).length >= LATER_PLANS;
}

/** Posts and test data may be dated ahead, so only working papers count. */
const WORKING_PAPER =
  /(?:\b|_)(?:plans?|specs?|designs?|changes|tasks|todos?|brainstorms?|research|reviews?|thoughts)(?:\b|_)/i;
const TEST_DATA = /(?:^|\/)(?:_*fixtures_*|testdata|examples?)\//;

const knownDays = new WeakMap<readonly string[], number[]>();

/** The day of each dated plan in the project. A dated folder counts once. */
function datedPlans(workspace: Workspace): number[] {
  const files = workspace.files() ?? [];
  let days = knownDays.get(files);
  if (!days) {
    const papers = files.filter(
      (file) => file.endsWith('.md') && !file.startsWith('../') && WORKING_PAPER.test(file) && !TEST_DATA.test(file),
    );
    const dated = new Map(papers.flatMap((file) => datesInPath(file).slice(-1)).map(({ place, day }) => [place, day]));
    knownDays.set(files, (days = [...dated.values()]));
  }
  return days;
}

const SERIAL = /^(\d{3}|0\d{3})[-_]\D/;
const MAX_PLANS_READ = 20;

const serialOf = (name: string): number => Number(SERIAL.exec(name)?.[1]);

/** Numbered files may be written in one sitting, so later ones count only once work on them is done. */
function isOutnumbered(path: string, workspace: Workspace): boolean {
  const numbered = [folderOf(path), path].find((place) => SERIAL.test(baseName(place)));
  if (!numbered) return false;
  const folder = folderOf(numbered);
  const own = serialOf(baseName(numbered));
  const later = workspace
    .list(folder)
    .filter((name) => serialOf(name) > own)
    .sort()
    .slice(-MAX_PLANS_READ)
    .map((name) => joinPath(folder, name));
  // A feature's folder gets its plan when its turn has come.
  const planned = later.filter((place) => workspace.list(place).some((name) => /(?:plan|tasks)\.md$/i.test(name)));
  if (planned.length >= MANY_LATER_PLANS) return true;
  const done = later.filter(
    (place) =>
      endingByName(place) || isMostlyTicked(workspace.read(place.endsWith('.md') ? place : `${place}/tasks.md`)),
  );
  return done.length >= LATER_PLANS || (done.length > 0 && later.length >= MANY_LATER_PLANS);
}

function isMostlyTicked(text = ''): boolean {
  return (text.match(/[-*] \[x\]/gi)?.length ?? 0) > (text.match(/[-*] \[ \]/g)?.length ?? 0);
}
