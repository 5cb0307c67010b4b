/** The progress file's name and format. The extension host loads this, so it must not import the parser. */

import * as v from 'valibot';
import { parseSidecar, type Unusable, unusableMessage } from '../sidecar';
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

/** A stored result may quote a command's output, which can hold a secret. It is neither shown nor written back. */
function withoutOutput(result: string): string {
  return result.replace(/^(it complained|it may report (?:errors|warnings)): .*/s, '$1');
}

const evidenceSchema = v.looseObject({
  passed: v.boolean(),
  runs: v.array(v.looseObject({ command: v.string(), result: v.pipe(v.string(), v.transform(withoutOutput)) })),
  commit: v.optional(v.string()),
  tree: v.optional(v.string()),
  unwatched: v.optional(v.string()),
  wording: v.optional(v.string()),
});

const fileSchema = v.object({
  version: v.literal(VERSION),
  ticks: v.array(
    v.looseObject({
      block: v.string(),
      criterion: v.string(),
      step: v.optional(v.string()),
      time: v.string(),
      evidence: v.optional(evidenceSchema),
      superseded: v.optional(v.boolean()),
    }),
  ),
});

export interface Stored extends Partial<Unusable> {
  readonly ticks: readonly Tick[];
}

export function parseProgress(text: string): Stored {
  const parsed = parseSidecar(text, { noun: 'progress file', version: VERSION, schema: fileSchema });
  return 'fault' in parsed ? { ticks: [], ...parsed } : { ticks: parsed.data.ticks };
}

/** Sorted, so that ticks made on two branches rarely meet in a merge. */
export function formatProgress(ticks: readonly Tick[]): string {
  const compare = (a: string, b: string): number => Number(a > b) - Number(a < b);
  const sorted = ticks.toSorted((a, b) => compare(a.block, b.block) || compare(a.criterion, b.criterion));
  return `${JSON.stringify({ version: VERSION, ticks: sorted }, undefined, 2)}\n`;
}

export function faultMessage(path: string, fault: string): string {
  return unusableMessage(path, fault, 'its ticks are not shown');
}
