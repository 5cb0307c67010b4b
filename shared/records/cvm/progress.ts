import type { FileTimes } from '../../core/types';
import { joinPath } from '../../base/paths';
import {
  compiledBlocks,
  CVM_PROGRESS_FILE,
  finishedIds,
  INHERITED_FILE,
  inheritedIn,
  sourcesOf,
  UPLAN_FILE,
} from './files';

/** The files in CVM's data folder, by name. A missing one reads as empty. */
export interface CvmFiles {
  read(name: string): string;
  times(name: string): FileTimes | undefined;
}

/** The ids in CVM's progress file that may have been finished in another plan than the compiled one. */
export function foreignIds({ read, times }: CvmFiles): readonly string[] {
  const finished = finishedIds(read(CVM_PROGRESS_FILE)) ?? [];
  const [current, previous] = [read(UPLAN_FILE), read(`${UPLAN_FILE}.bak`)];
  const [source, earlierSource] = [current, previous].map((text) => sourcesOf(text)?.main);
  const idsIn = (text: string): string[] | undefined => compiledBlocks(text)?.map(({ id }) => id);
  const created = times(CVM_PROGRESS_FILE)?.created;
  const inherited = inheritedIn(read(INHERITED_FILE));
  if (inherited && inherited.created === created && isSameSource(inherited.owner, source)) return [];
  const noted = inherited && inherited.created === created ? inherited.ids : [];
  if (isSameSource(source, earlierSource)) return noted;
  if (finished.some((id) => idsIn(current)?.includes(id) === false)) return finished;
  // CVM compiles too, and then only the backup tells of the plan before.
  const isFresh = created !== undefined && created > (times(UPLAN_FILE)?.modified ?? Infinity);
  return earlierSource === undefined || isFresh ? noted : [...noted, ...(idsIn(previous) ?? finished)];
}

/** One of the two may be absolute. */
export function isSameSource(a: string | undefined, b: string | undefined): boolean {
  if (a === undefined || b === undefined) return false;
  const endsIn = (long: string, short: string): boolean =>
    /^(?:[a-z]:)?[\\/]/i.test(long) && joinPath(long).endsWith(`/${joinPath(short)}`);
  return joinPath(a) === joinPath(b) || endsIn(a, b) || endsIn(b, a);
}
