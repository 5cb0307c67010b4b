/** The pin file's name and format. */

import * as v from 'valibot';
import type { Anchor } from '../../document/anchor';
import { parseSidecar, type Unusable, unusableMessage } from '../sidecar';

const VERSION = 1;

/** `plans/a.md` keeps its pins in `plans/a.pins.json`. */
export function pinsPathOf(planPath: string): string {
  return `${planPath.replace(/\.md$/, '')}.pins.json`;
}

const lineNumber = v.pipe(v.number(), v.integer(), v.minValue(1));

const fingerprintSchema = v.object({
  first: lineNumber,
  last: lineNumber,
  /** Digests of the first line, of all the lines, and of the lines on either side. */
  opening: v.string(),
  digest: v.string(),
  before: v.string(),
  after: v.string(),
  /** The file held this text only once. */
  unique: v.boolean(),
});

const pinSchema = v.object({
  /** The fact's words without its line numbers, which change when a citation is corrected. */
  fact: v.string(),
  /** The path as the plan gives it. */
  cited: v.string(),
  /** Where it was found, and the repository that holds it, both from the plan's folder. */
  file: v.optional(v.string()),
  repository: v.optional(v.string()),
  /** The start of the text, for people. Left out for a file that git ignores, since that may hold secrets. */
  says: v.optional(v.array(v.string())),
  /** The cited lines, or the digest of a file that is cited as a whole. */
  place: v.union([fingerprintSchema, v.string()]),
});

const fileSchema = v.object({ version: v.literal(VERSION), pins: v.array(pinSchema) });

export type Fingerprint = v.InferOutput<typeof fingerprintSchema>;
export type Pin = v.InferOutput<typeof pinSchema>;

/** Facts move freely among headings, so a pin stands under the file that it cites. */
export function anchorOfPin({ cited, fact }: Pin): Anchor {
  return { path: [cited], quote: fact };
}

export interface StoredPins extends Partial<Unusable> {
  readonly pins: readonly Pin[];
}

export function parsePins(text: string): StoredPins {
  const parsed = parseSidecar(text, { noun: 'pin file', version: VERSION, schema: fileSchema });
  return 'fault' in parsed ? { pins: [], ...parsed } : { pins: parsed.data.pins };
}

export function formatPins(pins: readonly Pin[]): string {
  return `${JSON.stringify({ version: VERSION, pins }, undefined, 2)}\n`;
}

export function pinFaultMessage(planName: string, fault: string): string {
  return unusableMessage(pinsPathOf(planName), fault, 'no fact is rechecked');
}
