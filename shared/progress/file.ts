/** The progress file's name and format. The extension host loads this, so it must not import the parser. */

import * as v from 'valibot';
import type { Tick } from './types';

const VERSION = 1;
const SUFFIX = '.progress.json';

/** `plans/a.md` keeps its ticks in `plans/a.progress.json`. */
export function progressPathOf(planPath: string): string {
  return planPath.replace(/\.md$/, '') + SUFFIX;
}

export function planPathOf(progressPath: string): string {
  const stem = progressPath.slice(0, -SUFFIX.length);
  return /\.(?:md|markdown|mdown|mkd)$/i.test(stem) ? stem : `${stem}.md`;
}

/** A progress file, its lock or its temporary copy. */
export function isProgressPath(path: string): boolean {
  return /\.progress\.json(?:\.\w+)?$/.test(path);
}

const evidenceSchema = v.looseObject({
  passed: v.boolean(),
  runs: v.array(v.looseObject({ command: v.string(), result: v.string() })),
  commit: v.optional(v.string()),
  tree: v.optional(v.string()),
  wording: v.optional(v.string()),
});

const fileSchema = v.object({
  version: v.literal(VERSION),
  ticks: v.array(
    v.looseObject({
      block: v.string(),
      criterion: v.string(),
      time: v.string(),
      evidence: v.optional(evidenceSchema),
      superseded: v.optional(v.boolean()),
    }),
  ),
});

export interface Stored {
  readonly ticks: readonly Tick[];
  /** Why the file cannot be used, as a phrase that follows its name. Such a file must not be written. */
  readonly fault?: string;
}

export function parseProgress(text: string): Stored {
  const unusable = (fault: string): Stored => ({ ticks: [], fault });
  let data: unknown;
  try {
    data = JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch {
    if (/^<{7} /m.test(text)) return unusable('holds an unresolved merge conflict');
    return unusable(text.trim() ? 'is not valid JSON' : 'is empty');
  }
  if (v.is(v.object({ version: v.number() }), data) && data.version > VERSION) {
    return unusable(`was written by a newer Planwarden (format ${data.version}; this one reads ${VERSION})`);
  }
  const parsed = v.safeParse(fileSchema, data);
  if (parsed.success) return { ticks: parsed.output.ticks };
  return unusable(`is no progress file ("${v.getDotPath(parsed.issues[0]) ?? 'version'}" is missing or wrong)`);
}

/** Sorted, so that ticks made on two branches rarely meet in a merge. */
export function formatProgress(ticks: readonly Tick[]): string {
  const compare = (a: string, b: string): number => Number(a > b) - Number(a < b);
  const sorted = ticks.toSorted((a, b) => compare(a.block, b.block) || compare(a.criterion, b.criterion));
  return `${JSON.stringify({ version: VERSION, ticks: sorted }, undefined, 2)}\n`;
}

export function faultMessage(path: string, fault: string): string {
  const remedy = fault.includes('newer') ? 'Update Planwarden' : 'Repair or delete it';
  return `${path} ${fault}. ${remedy}; until then its ticks are not shown and it is left as it is.`;
}
