import type { PlanContext } from '../../core/types';
import {
  correctionOf,
  placeName,
  recheckFacts,
  type Rechecked,
  sharedPlaces,
  sourceOf,
  type Verdict,
} from '../../methods/ecosystem/pins';
import type { Pin } from '../../records/pins/file';
import { isPrivate } from '../../methods/ecosystem/pins/recheck';
import { positionAt } from '../../document/lines';
import type { Edit, Span } from '../../document/model';
import { folderOf } from '../../base/paths';

const EXCERPT = { lines: 12, characters: 200 };

export const NOTHING_TO_PIN = 'No verified fact cites a file that can be read. Cite each place as `path:line`.';

export interface Pinning {
  readonly pins: readonly Pin[];
  /** How many places were recorded as they are now. */
  readonly recorded: number;
  /** Places that differ from their pins, which were kept so that the difference is not lost unseen. */
  readonly drifted: readonly string[];
  /** For accepted places whose text has only moved. Their pins are kept until these edits are made. */
  readonly corrections: readonly Edit[];
  /** Places that cannot be read. */
  readonly unreadable: readonly string[];
}

/**
 * Records what each cited place says. A changed one is recorded only if `accepted` names it. So is a moved one, with
 * `asCited`; otherwise its citation is to be corrected, since the old line holds something else.
 */
export function pinFacts(context: PlanContext, accepted: readonly string[] = [], asCited = false): Pinning {
  const corrections: Edit[] = [];
  const outcomes = recheckFacts(context).map((each) => {
    const name = placeName(each.citation);
    const fresh = pinOf(context, each);
    const { state } = each.verdict;
    const isAccepted = accepted.includes(name);
    if (isAccepted && !asCited) corrections.push(...correctionOf(context.plan, each));
    const isKept = (state === 'changed' && !isAccepted) || (state === 'moved' && !(isAccepted && asCited));
    const outcome = isKept ? 'drifted' : fresh ? 'recorded' : 'unreadable';
    return { name, outcome, pin: outcome === 'recorded' ? fresh : each.pin && { ...each.pin, fact: each.wording } };
  });
  const named = (wanted: string): string[] =>
    outcomes.filter(({ outcome }) => outcome === wanted).map(({ name }) => name);
  return {
    pins: outcomes.flatMap(({ pin }) => pin ?? []),
    recorded: named('recorded').length,
    drifted: [...new Set(named('drifted'))],
    corrections,
    unreadable: [...new Set(named('unreadable'))],
  };
}

function pinOf(context: PlanContext, { citation, wording, file }: Rechecked): Pin | undefined {
  const source = sourceOf(context, file);
  const { lines } = citation;
  if (file === undefined || !source || (lines && (lines.first < 1 || lines.first > source.count))) return undefined;
  const home = folderOf(context.path);
  const repository = repositoryOf(context, file);
  const pin = {
    fact: wording,
    cited: citation.path,
    file: fromFolder(home, file),
    repository: repository && fromFolder(home, repository),
  };
  if (!lines) return { ...pin, place: source.wholeDigest() };
  const range = { first: lines.first, last: Math.min(lines.last, source.count) };
  const says = source
    .text({ ...range, last: Math.min(range.last, range.first + EXCERPT.lines - 1) })
    .map((line) => line.slice(0, EXCERPT.characters));
  return { ...pin, says: isPrivate(context, file) ? undefined : says, place: source.fingerprint(range) };
}

/** Undefined for the root itself. */
function repositoryOf({ workspace }: PlanContext, file: string): string | undefined {
  for (let folder = folderOf(file); folder; folder = folderOf(folder))
    if (['file', 'folder'].includes(workspace?.stat(`${folder}/.git`) ?? '')) return folder;
  return undefined;
}

/** Undefined from a folder outside the root, where the way back in is not known. */
function fromFolder(folder: string, file: string): string | undefined {
  const [from, to] = [folder.split('/').filter(Boolean), file.split('/')];
  if (from[0] === '..') return undefined;
  const differing = from.findIndex((name, index) => name !== to[index]);
  const shared = differing < 0 ? from.length : differing;
  return [...from.slice(shared).map(() => '..'), ...to.slice(shared)].join('/');
}

/** One citation of a verified fact, as plain data. */
export interface FactStatus {
  readonly claim: string;
  readonly place: string;
  readonly span: Span;
  readonly verdict: Verdict;
  /** Set where other facts cite these lines too: the same for all of them, and they follow one another. */
  readonly sharedPlace: string | undefined;
}

export function factStatuses(context: PlanContext): FactStatus[] {
  const groupOf = new Map(sharedPlaces(context).flatMap((group) => group.map((each) => [each, group] as const)));
  const together = new Set(recheckFacts(context).flatMap((each) => groupOf.get(each) ?? each));
  return [...together].map((each) => {
    const { fact, citation, verdict } = each;
    const first = groupOf.get(each)?.[0];
    return {
      claim: fact.claim.inline.text,
      place: placeName(citation),
      span: { start: citation.start, end: citation.end },
      verdict,
      sharedPlace: first && placeName(first.citation),
    };
  });
}

/** For scripts and agents. `line` is in the plan; `now` is where a moved or changed place is today. */
export function citedPlaces(
  context: PlanContext,
): { claim: string; place: string; line: number; state: Verdict['state']; now: number | undefined }[] {
  return factStatuses(context).map(({ claim, place, span, verdict }) => ({
    claim,
    place,
    line: positionAt(context.plan, span.start).line,
    state: verdict.state,
    now: 'now' in verdict ? verdict.now?.first : undefined,
  }));
}
