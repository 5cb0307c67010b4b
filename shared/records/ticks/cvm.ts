import { compiledBlocks, CVM_FOLDER, CVM_PROGRESS_FILE, finishedIds, sourcesOf, UPLAN_FILE } from '../cvm/files';
import { foreignIds } from '../cvm/progress';
import type { Workspace } from '../../core/types';
import type { Plan, Step } from '../../document/model';
import { joinPath } from '../../base/paths';
import { textAt } from '../../base/spans';

/**
 * Tells whether CVM has finished a block of one plan file. Its progress file names no plan, so it counts only while
 * the compiled plan beside it was made from this file, and only for a block that still asks for the same work.
 * Undefined where it has finished none.
 */
export function finishedByCvm(
  files: Workspace,
  planPath: string,
  plan: Plan,
): ((id: string, step: Step) => boolean) | undefined {
  const read = (name: string): string => files.read(`${CVM_FOLDER}/${name}`) ?? '';
  const finished = finishedIds(read(CVM_PROGRESS_FILE));
  const sources = finished ? (sourcesOf(read(UPLAN_FILE))?.all ?? []) : [];
  if (!finished || !sources.some((source) => isSameFile(files, source, planPath))) return undefined;
  const foreign = foreignIds({ read, times: (name) => files.times?.(`${CVM_FOLDER}/${name}`) });
  const compiled = new Map(compiledBlocks(read(UPLAN_FILE))?.map(({ id, red }) => [id, red]));
  const letters = (text: string): string => text.replace(/\bsteps? [\d-]+|[^\p{L}\d]/giu, '');
  return (id, { work }) => {
    if (!finished.includes(id) || foreign.includes(id)) return false;
    const red = compiled.get(id);
    return red === undefined || letters(red) === letters(work.map(({ words }) => textAt(plan, words)).join(' '));
  };
}

/** CVM may store an absolute path, and the engine knows no absolute root: the longest tail that exists decides. */
function isSameFile(files: Workspace, source: string, planPath: string): boolean {
  const path = joinPath(source);
  if (!/^(?:[a-z]:)?[\\/]/i.test(source)) return path === planPath;
  const segments = path.split('/');
  const tails = segments.map((_, index) => segments.slice(index).join('/'));
  return tails.find((tail) => files.stat(tail) === 'file') === planPath;
}
