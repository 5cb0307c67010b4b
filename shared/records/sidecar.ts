/** What the JSON files beside a plan, its progress and its pins, have in common. It must not import the parser. */

import * as v from 'valibot';
import type { Workspace } from '../core/types';
import { baseName, folderOf } from '../base/paths';

/** Why a file cannot be used, as a phrase that follows its name. Such a file must not be written. */
export interface Unusable {
  readonly fault: string;
}

export interface Format<Data> {
  /** Such as "progress file". */
  readonly noun: string;
  readonly version: number;
  readonly schema: v.GenericSchema<unknown, Data>;
}

/** Undefined if there is no such file. */
export function readSidecar(files: Workspace | undefined, path: string): string | Unusable | undefined {
  const found = files?.stat(path);
  if (!files || found === 'missing') return undefined;
  if (found !== 'unknown') return files.read(path) ?? { fault: 'cannot be read as text' };
  // A link that leads out of the workspace has a name in its folder, but is never followed.
  return files.list(folderOf(path)).includes(baseName(path)) ? { fault: 'is not a regular file' } : undefined;
}

export function parseSidecar<Data>(text: string, { noun, version, schema }: Format<Data>): { data: Data } | Unusable {
  let json: unknown;
  try {
    json = JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch {
    if (/^<{7} /m.test(text)) return { fault: 'holds an unresolved merge conflict' };
    return { fault: text.trim() ? 'is not valid JSON' : 'is empty' };
  }
  if (v.is(v.object({ version: v.number() }), json) && json.version > version) {
    return { fault: `was written by a newer Planwarden (format ${json.version}; this one reads ${version})` };
  }
  const parsed = v.safeParse(schema, json);
  if (parsed.success) return { data: parsed.output };
  return { fault: `is no ${noun} ("${v.getDotPath(parsed.issues[0]) ?? 'version'}" is missing or wrong)` };
}

/** `loss` says what the user goes without meanwhile. */
export function unusableMessage(path: string, fault: string, loss: string): string {
  const remedy = fault.includes('newer') ? 'Update Planwarden' : 'Repair or delete it';
  return `${path} ${fault}. ${remedy}; until then ${loss} and it is left as it is.`;
}
