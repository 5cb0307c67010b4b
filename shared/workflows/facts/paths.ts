import { groupBy } from '../../base/group';
import { type Citation, citationsOf, citedFile, type PathFact, pathFacts } from '../../checks/citations/facts';
import { fileHistory, type FileUse } from '../../checks/citations/facts/history';
import { nearMissOf } from '../../checks/citations/facts/near-miss';
import { isMadeByPlan } from '../../checks/citations/facts/path-facts';
import { ELSEWHERE, liesElsewhere } from '../../checks/citations/facts/territory';
import { DONE_WORK } from '../../checks/citations/rules/support';
import { plannedFiles } from '../../checks/work/facts/planned';
import type { TouchedFile } from '../../core/facts';
import type { PlanContext } from '../../core/types';
import { linesExcerpt } from './excerpts';
import { madeByPlan, type Meaning, type Sighting, TOO_MANY_FILES, unchecked, unknown, UNREAD_ROOTS } from './sighting';

const MOST_CANDIDATES = 8;

/** `bar` says why the plan is not held against the code, if it is not. */
export function pathSightings(context: PlanContext, bar: string | undefined): Sighting[] {
  if (!context.workspace)
    return citationsOf(context).flatMap((citation) =>
      bar && !citation.folder ? sighting(citation, citation.path, unchecked(bar)) : [],
    );
  const uses = groupBy(fileHistory(context).own, ({ citation }) => citation.pathSpan.start);
  return pathFacts(context).flatMap((written) => {
    const use = uses.get(written.start)?.[0];
    const fact = asMeant(context, written);
    const meaning = use && (fact.origin === 'repository' ? present(context, fact) : absent(context, fact, use, bar));
    return meaning ? sighting(use.citation, fact.path, meaning) : [];
  });
}

const MODULE_ENDINGS = ['ts', 'tsx', 'js', 'jsx', 'mts', 'py', 'rs'];

function asMeant(context: PlanContext, fact: PathFact): PathFact {
  // "Add it in main.ts" is more likely one of those that are there than a new one.
  if (fact.candidates.length > 0 && !fact.firm) return { ...fact, origin: 'repository' };
  // A module is often written as it is imported: without its ending, or with `.js` for `.ts`.
  if (fact.origin !== 'unknown' || fact.intent !== 'mention' || !(fact.folder || fact.path.endsWith('.js')))
    return fact;
  for (const ending of MODULE_ENDINGS) {
    const path = `${fact.path.replace(/\.js$/, '')}.${ending}`;
    const found = citedFile(context, { path });
    if (found) return { ...fact, path: found, folder: false, origin: 'repository' };
    if (isMadeByPlan(context, path)) return { ...fact, origin: 'plan' };
  }
  return fact;
}

/** The span takes in a `:12`, so that a mark comes after it. */
function sighting({ start, end }: Citation, name: string, meaning: Meaning): Sighting {
  return { start, end, fact: { kind: 'path', name, ...meaning } };
}

function present(context: PlanContext, { path, folder, lines, candidates }: PathFact): Meaning {
  const files = (candidates.length > 0 ? candidates : [path]).slice(0, MOST_CANDIDATES);
  const isOne = candidates.length === 0;
  return {
    origin: 'repository',
    note: isOne ? (folder ? `The folder ${path}.` : '') : `${candidates.length} paths end like this.`,
    excerpt: isOne && lines && !folder ? linesExcerpt(context, path, lines.first, lines.last) : undefined,
    definitions: files
      .filter((file) => context.workspace?.stat(file) === 'file')
      .map((file) => ({ file, line: Math.max(1, lines?.first ?? 1), column: 1 })),
  };
}

/** Undefined for what only looks like a path, such as a route, and for a file that is said not to be there. */
function absent(context: PlanContext, fact: PathFact, use: FileUse, bar: string | undefined): Meaning | undefined {
  const { citation, resolution, done } = use;
  const isPlanned = fact.origin === 'plan';
  if (
    !isPlanned &&
    (citation.absent || (fact.folder && (resolution.status === 'unknown' || liesElsewhere(context, use))))
  )
    return undefined;
  if (bar) return unchecked(bar);
  if (resolution.status === 'unknown' && !use.madeBy && !isPlanned) return unchecked(whyUnseen(context, fact.path));
  if (done) return unchecked(DONE_WORK);
  if (isPlanned) return madeByPlan(use.madeBy ? 'One of its commands makes it.' : '');
  if (liesElsewhere(context, use)) return unchecked(ELSEWHERE);
  const near = fact.folder ? undefined : nearMissOf(context, fact.path)?.real;
  return unknown(
    `It is not in the workspace, and the plan does not say that it creates it.${near ? ` There is ${near}.` : ''}`,
  );
}

function whyUnseen({ workspace }: PlanContext, path: string): string {
  if (path.startsWith('/') || workspace?.stat(path) === 'unknown')
    return 'it lies outside the folders that may be read';
  if (!workspace?.files()) return TOO_MANY_FILES;
  if (workspace.isIgnored(path)) return 'git ignores it, and it is not there';
  return workspace.unreadRoots?.length ? UNREAD_ROOTS : 'it may belong to a package';
}

/** The same files that the work is later held against. */
export const touchedFiles = (context: PlanContext): TouchedFile[] =>
  plannedFiles(context).map(({ path, action, uses }) => ({
    path,
    action,
    exists: context.workspace?.stat(path) === 'file',
    offset: uses.find(({ file }) => file.plan === context.plan)?.citation.start,
  }));
