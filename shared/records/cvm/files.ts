/** The files that CVM keeps in its data folder. */

import * as v from 'valibot';

export const CVM_FOLDER = '.cvm';
export const UPLAN_FILE = 'uplan.json';
export const CVM_PROGRESS_FILE = 'uplan-progress.json';
/** Ours: the ids that CVM's progress file already held when another plan was compiled. */
export const INHERITED_FILE = 'planwarden-inherited.json';

const inheritedSchema = v.object({
  version: v.literal(1),
  /** When that progress file was created. One that is deleted and written anew inherits nothing. */
  created: v.number(),
  /** The plan whose progress they are, if that is known. */
  owner: v.optional(v.string()),
  ids: v.array(v.string()),
});
export type Inherited = v.InferOutput<typeof inheritedSchema>;
const blocksSchema = v.object({ blocks: v.array(v.object({ id: v.string(), red: v.optional(v.string()) })) });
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

export function compiledBlocks(text: string): { id: string; red?: string }[] | undefined {
  return parse(blocksSchema, text)?.blocks;
}

export function inheritedIn(text: string): Inherited | undefined {
  return parse(inheritedSchema, text);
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
