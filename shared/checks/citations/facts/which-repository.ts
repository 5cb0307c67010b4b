/** In a plan for several repositories, the files around a missing one tell which repository is meant. */

import { folderOf } from '../../../base/paths';
import { perContext, perKey } from '../../../core/per-context';
import type { PlanContext } from '../../../core/types';
import { fileHistory, type FileUse } from './history';
import { resolveCitation } from './resolve';

const placeOf = ({ citation: { holder } }: FileUse): object => ('section' in holder ? holder.section : holder);

const filesByPlace = perContext((context) => {
  const places = new Map<object, Record<'found' | 'missing', Set<string>>>();
  for (const use of fileHistory(context).own) {
    const { citation, resolution, intent } = use;
    // Any repository may have that workflow.
    if (resolution.status === 'found' && citation.path.startsWith('.github/')) continue;
    if (citation.folder || !citation.path.includes('/')) continue;
    const files = places.get(placeOf(use)) ?? { found: new Set(), missing: new Set() };
    places.set(placeOf(use), files);
    if (resolution.status === 'found' || (resolution.status === 'missing' && intent !== 'create'))
      files[resolution.status].add(citation.path);
  }
  return places;
});

/** Of the other files under the same heading, some are here, and no more are missing. */
export function isAmongFoundFiles(context: PlanContext, use: FileUse): boolean {
  const files = use.citation.path.includes('/') ? filesByPlace(context).get(placeOf(use)) : undefined;
  return files !== undefined && files.found.size >= Math.max(1, files.missing.size - 1);
}

const missingBeside = (context: PlanContext, use: FileUse): number =>
  filesByPlace(context).get(placeOf(use))?.missing.size ?? 0;

const isAloneEverywhere = perKey((context, path) =>
  fileHistory(context)
    .usesOf(path)
    .every((use) => missingBeside(context, use) <= 1),
);

/** No heading that has this file has another missing one. */
export const isMissingAlone = (context: PlanContext, use: FileUse): boolean =>
  missingBeside(context, use) === 1 && isAloneEverywhere(context, use.citation.path);

/** It is among found files, or is the one missing file of a list of changes, in a folder that has its like. */
export function isOfThisRepository(context: PlanContext, use: FileUse): boolean {
  const { path, present } = use.citation;
  if (isAmongFoundFiles(context, use)) return true;
  if (use.intent !== 'modify' || !present || !isMissingAlone(context, use)) return false;
  const home = resolveCitation(context, { path: folderOf(path) });
  const names = home.status === 'found' && home.direct ? context.workspace?.list(home.path) : undefined;
  return names?.some((name) => name.endsWith(path.slice(path.lastIndexOf('.')))) ?? false;
}
