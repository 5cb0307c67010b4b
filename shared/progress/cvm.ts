import * as v from 'valibot';
import type { Workspace } from '../engine/types';
import { joinPath } from '../plan/paths';

const CVM_PLAN = '.cvm/uplan.json';
const CVM_PROGRESS = '.cvm/uplan-progress.json';

const compiledSchema = v.object({ sourceFile: v.string(), sourceFiles: v.optional(v.array(v.string())) });

/**
 * The ids of the blocks that CVM has finished in one plan file. Its progress file names no plan, so it counts only
 * while the compiled plan beside it was made from this file.
 */
export function finishedByCvm(files: Workspace, planPath: string): ReadonlySet<string> {
  const finished = readJson(files, CVM_PROGRESS, v.array(v.string()));
  const compiled = finished && readJson(files, CVM_PLAN, compiledSchema);
  const sources = compiled ? (compiled.sourceFiles ?? [compiled.sourceFile]) : [];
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

function readJson<T>(files: Workspace, path: string, schema: v.GenericSchema<unknown, T>): T | undefined {
  const text = files.read(path);
  if (text === undefined) return undefined;
  try {
    return v.parse(schema, JSON.parse(text));
  } catch {
    // CVM does not write these files atomically, so half of one is an ordinary sight.
    return undefined;
  }
}
