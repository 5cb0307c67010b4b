import { CVM_FOLDER, CVM_PROGRESS_FILE, finishedIds, sourcesOf, UPLAN_FILE } from '../cvm/files';
import type { Workspace } from '../engine/types';
import { joinPath } from '../plan/paths';

/**
 * The ids of the blocks that CVM has finished in one plan file. Its progress file names no plan, so it counts only
 * while the compiled plan beside it was made from this file.
 */
export function finishedByCvm(files: Workspace, planPath: string): ReadonlySet<string> {
  const read = (name: string): string => files.read(`${CVM_FOLDER}/${name}`) ?? '';
  const finished = finishedIds(read(CVM_PROGRESS_FILE));
  const sources = finished ? (sourcesOf(read(UPLAN_FILE))?.all ?? []) : [];
  return new Set(sources.some((source) => isSameFile(files, source, planPath)) ? finished : []);
}

/** CVM may store an absolute path, and the engine knows no absolute root: the longest tail that exists decides. */
function isSameFile(files: Workspace, source: string, planPath: string): boolean {
  const path = joinPath(source);
  if (!/^(?:[a-z]:)?[\\/]/i.test(source)) return path === planPath;
  const segments = path.split('/');
  const tails = segments.map((_, index) => segments.slice(index).join('/'));
  return tails.find((tail) => files.stat(tail) === 'file') === planPath;
}
