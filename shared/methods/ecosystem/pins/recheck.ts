import type { PlanContext } from '../../../core/types';
import { folderOf, joinPath } from '../../../base/paths';
import { within } from '../../../base/spans';
import { anchorKey } from '../../../document/anchor';
import { readSidecar } from '../../../records/sidecar';
import {
  type Citation,
  citationsOf,
  inlineCitations,
  type LineRange,
  resolveCitation,
} from '../../../checks/citations/facts';
import { type VerifiedFact, verifiedFactsOf } from '../facts';
import { perContext } from '../../../core/per-context';
import { anchorOfPin, parsePins, type Pin, pinsPathOf, type StoredPins } from '../../../records/pins/file';
import { SourceLines } from './place';

export type Verdict =
  | { readonly state: 'unpinned' | 'unchanged' | 'gone' }
  /** The file lies outside the roots or cannot be read. */
  | { readonly state: 'unknown' }
  | { readonly state: 'moved' | 'changed'; readonly now: LineRange | undefined };

/** A file, or lines of one, that a verified fact gives as its evidence. */
export interface Evidence {
  readonly fact: VerifiedFact;
  readonly citation: Citation;
  /** See `Pin.fact`. */
  readonly wording: string;
}

export interface Rechecked extends Evidence {
  readonly pin: Pin | undefined;
  /** From the root. Undefined where the file cannot be read. */
  readonly file: string | undefined;
  readonly verdict: Verdict;
}

const MAX_WORDING = 300;

export const storedPinsOf: (context: PlanContext) => StoredPins = perContext(({ ownFiles, path }) => {
  const found = readSidecar(ownFiles, pinsPathOf(path));
  return typeof found === 'string' ? parsePins(found) : { pins: [], ...found };
});

/** Each citation in the verified facts, compared with its pin. */
export const recheckFacts: (context: PlanContext) => readonly Rechecked[] = perContext((context) => {
  const evidence = evidenceOf(context);
  const pins = pairWithPins(context, evidence);
  return evidence.map((each) => {
    const pin = pins.get(each);
    const file = fileOf(context, each.citation, pin);
    return { ...each, pin, file, verdict: pin ? judge(context, each.citation, pin) : { state: 'unpinned' } };
  });
});

/** By a workspace's list of roots, which lasts as long as it does, so that a keystroke splits no cited file again. */
const sources = new WeakMap<readonly string[], Map<string, SourceLines>>();

export function sourceOf({ workspace }: PlanContext, file: string | undefined): SourceLines | undefined {
  const text = file === undefined ? undefined : workspace?.read(file);
  if (!workspace || file === undefined || text === undefined) return undefined;
  const known = sources.get(workspace.roots) ?? new Map<string, SourceLines>();
  const source = known.get(file);
  if (source?.whole === text) return source;
  sources.set(workspace.roots, known.set(file, new SourceLines(text)));
  return known.get(file);
}

function evidenceOf(context: PlanContext): Evidence[] {
  return verifiedFactsOf(context).flatMap((fact) => {
    const wording = wordingOf(fact);
    return within(citationsOf(context), fact)
      .filter(({ folder, form, absent, hedged, lines }) => lines ?? !(folder || absent || hedged || form === 'command'))
      .map((citation) => ({ fact, citation, wording }));
  });
}

function wordingOf({ claim: { inline } }: VerifiedFact): string {
  let { text } = inline;
  for (const { lines } of inlineCitations(inline).toReversed())
    if (lines) text = `${text.slice(0, lines.from)}#${text.slice(lines.to)}`;
  return text.slice(0, MAX_WORDING);
}

/** A pin follows its fact through a corrected line number, through new wording, or through both. */
function pairWithPins(context: PlanContext, evidence: readonly Evidence[]): Map<Evidence, Pin> {
  const free = new Map<string, Pin[]>();
  for (const pin of storedPinsOf(context).pins) free.set(pin.cited, [...(free.get(pin.cited) ?? []), pin]);
  const sameWords = ({ citation, wording }: Evidence, pin: Pin): boolean =>
    anchorKey({ path: [citation.path], quote: wording }) === anchorKey(anchorOfPin(pin));
  const sameLine = ({ citation }: Evidence, { place }: Pin): boolean =>
    typeof place === 'string' || place.first === citation.lines?.first;
  const sameText = ({ citation }: Evidence, pin: Pin): boolean => judge(context, citation, pin).state === 'unchanged';
  const tests = [
    (each: Evidence, pin: Pin) => sameWords(each, pin) && sameLine(each, pin),
    sameWords,
    sameText,
    sameLine,
  ];
  const paired = new Map<Evidence, Pin>();
  for (const fits of tests) {
    for (const each of evidence.filter((one) => !paired.has(one))) {
      const pins = free.get(each.citation.path) ?? [];
      const isWhole = each.citation.lines === undefined;
      const index = pins.findIndex((pin) => isWhole === (typeof pin.place === 'string') && fits(each, pin));
      const [pin] = index < 0 ? [] : pins.splice(index, 1);
      if (pin) paired.set(each, pin);
    }
  }
  return paired;
}

function pinnedPath(context: PlanContext, pin: Pin | undefined): string | undefined {
  return pin?.file === undefined ? undefined : joinPath(folderOf(context.path), pin.file);
}

function fileOf(context: PlanContext, citation: Citation, pin: Pin | undefined): string | undefined {
  const pinned = pinnedPath(context, pin);
  const stat = pinned === undefined ? undefined : context.workspace?.stat(pinned);
  // A namesake in this root must not stand in for a file of a root that is not open.
  if (stat === 'file' || stat === 'unknown') return stat === 'file' ? pinned : undefined;
  const resolution = resolveCitation(context, citation);
  if (resolution.status !== 'found' || resolution.type !== 'file') return undefined;
  return pinned === undefined || resolution.direct ? resolution.path : undefined;
}

function judge(context: PlanContext, citation: Citation, pin: Pin): Verdict {
  const file = fileOf(context, citation, pin);
  const source = sourceOf(context, file);
  if (!source) return { state: file === undefined && isGone(context, citation, pin) ? 'gone' : 'unknown' };
  const { place } = pin;
  if (typeof place === 'string')
    return source.wholeDigest() === place ? { state: 'unchanged' } : { state: 'changed', now: undefined };
  const line = citation.lines?.first ?? place.first;
  const found = source.find(place, line);
  if (found) return found.first === line ? { state: 'unchanged' } : { state: 'moved', now: found };
  const now = source.successor(place, line);
  return now.first > source.count ? { state: 'gone' } : { state: 'changed', now };
}

/** A repository that was never cloned here, or an ignored file that was never built, has not gone anywhere. */
function isGone(context: PlanContext, citation: Citation, pin: Pin): boolean {
  const { workspace } = context;
  const file = pinnedPath(context, pin);
  if (!workspace || file === undefined) return resolveCitation(context, citation).status === 'missing';
  const repository = pin.repository === undefined ? '' : joinPath(folderOf(context.path), pin.repository);
  if (workspace.stat(file) !== 'missing' || workspace.list(repository).length === 0) return false;
  return !workspace.isIgnored(file) || workspace.isIgnored(repository);
}

/** Such a file may hold secrets, so its text goes into no pin file and no message. */
export function isPrivate({ workspace }: PlanContext, file: string): boolean {
  return (
    /(?:^|[/.])env(?:\.\w+)?$|\.(?:pem|key|npmrc|netrc|tfvars)$/.test(file) || (workspace?.isIgnored(file) ?? true)
  );
}
