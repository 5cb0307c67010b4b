/** The files that CVM keeps in its data folder. */

import * as v from 'valibot';

export const CVM_FOLDER = '.cvm';
export const UPLAN_FILE = 'uplan.json';
export const CVM_PROGRESS_FILE = 'uplan-progress.json';

const finishedSchema = v.array(v.string());
const compiledSchema = v.object({ sourceFile: v.string(), sourceFiles: v.optional(v.array(v.string())) });

/** The ids in `uplan-progress.json`, or undefined for a text at which CVM's executor would stop. */
export function finishedIds(text: string): string[] | undefined {
  return parse(finishedSchema, text);
}

/** The plan that a `uplan.json` was compiled from, and all of its files. */
export function sourcesOf(text: string): { main: string; all: readonly string[] } | undefined {
  const compiled = parse(compiledSchema, text);
  return compiled && { main: compiled.sourceFile, all: compiled.sourceFiles ?? [compiled.sourceFile] };
}

function parse<T>(schema: v.GenericSchema<unknown, T>, text: string): T | undefined {
  if (text === '') return undefined;
  try {
    return v.parse(schema, JSON.parse(text));
  } catch {
    // CVM does not write these files atomically, so half of one is an ordinary sight.
    return undefined;
  }
}
