import type { PlanContext } from '../../../core/types';
import { perContext } from '../../../core/per-context';
import { abbreviates, domainKey, domainNoun, sameParty } from './names';
import { ownershipOf } from './ownership';
import type { OwnershipFact, Phrase } from './types';
import { anyOf } from '../../../language/words';
import { isSubset, termSet } from '../../../language/terms';

export type Writer = OwnershipFact & { readonly domain: Phrase };

/** A claim that cannot hold together with an earlier or stronger one. */
export interface Clash {
  readonly claim: OwnershipFact;
  readonly other: OwnershipFact;
}

/** Bounds the pairwise comparisons below. Real plans make a few dozen claims. */
const MAX_CLAIMS = 300;
const MODE_FILLER = termSet('mode during while when once steady state active operation only entire whole running');
const EVERYDAY = termSet('live normal connected online authoritative production open');

const OCCASION = /^(?:if|when|whenever|after|then|in (?:place|case|response))\b/i;
const OUTAGE = anyOf(
  String.raw`modes?|offline|down|un\w+able|disconnect\w*|absent|fail\w*|promoted|elected|no|not|lease|lock`,
  String.raw`leaves|closes|closed|crash\w*|dies|exits|quits|gone|lost|ends|hand-?(?:off|over)`,
);
const SUCCESSION = anyOf(String.raw`own\w*|writer|instead|promoted|elected|takes? over|becomes|from then on|until`);

/** "Corrects it when it drifts" names an occasion for a write, and no mode in which the owner stands back. */
function modeTerms({ mode, text }: OwnershipFact): string[] {
  if (!mode || (OCCASION.test(mode.text) && !OUTAGE.test(mode.text) && !SUCCESSION.test(text))) return [];
  const terms = mode.terms.filter((term) => !MODE_FILLER.has(term));
  // "In that mode" names a mode, though not which.
  return terms.length === 0 && /\b(?:it|that|this)\b/i.test(mode.text) ? [String(mode.start)] : terms;
}

const BY_DEFAULT = /\b(?:default|normal|ordinar|usual|otherwise|else|rest of|local|steady)/i;
const ALSO = /\b(?:also|too|as well)\b/i;
const saysSteady = ({ text }: OwnershipFact): boolean => /\bsteady\b|\bat all times\b/i.test(text) || ALSO.test(text);

const hasUnreadMode = ({ mode, text }: OwnershipFact): boolean =>
  !mode && !text.includes(' | ') && /(?<!\b(?:all|every|both|any|steady-state) )\bmodes?\b/i.test(text);

/** A claim without a mode is the general rule, to which a claim for one mode may be an exception. */
function sameMode(earlier: OwnershipFact, later: OwnershipFact): boolean {
  if ([earlier, later].some(hasUnreadMode)) return false;
  const [a, b] = [modeTerms(earlier), modeTerms(later)];
  if (a.length > 0 === b.length > 0) return isSubset(a, b) && isSubset(b, a);
  const [limited, general] = a.length > 0 ? [earlier, later] : [later, earlier];
  const isEveryday =
    modeTerms(limited).some((term) => EVERYDAY.has(term)) &&
    !/\b(?:not|no|before|until|outside|except|unless|after)\b/i.test(limited.mode?.text ?? '');
  if (
    /\bsteady\b/i.test(limited.text) &&
    general === later &&
    saysSteady(general) &&
    (isEveryday || /\b(?:also|too)\b/i.test(later.text))
  )
    return true;
  // "Once the match is live" is the steady state itself, so a plain claim that follows competes with it.
  const begun = ALSO.test(later.text) && !OUTAGE.test(limited.mode?.text ?? '') ? /^(?:once|after)\b/i : /^once\b/i;
  if (general === later && begun.test(limited.mode?.text ?? '') && !BY_DEFAULT.test(later.text)) return true;
  // "During service the till also updates it" adds a writer, where "in training mode" would replace one.
  const isAddition = later.basis === 'acts' && limited === later && !OUTAGE.test(later.mode?.text ?? '');
  return (isEveryday || isAddition) && ALSO.test(later.text);
}

/** The steady-state writers of each piece of state that has a named owner. */
export const writersByDomain: (context: PlanContext) => readonly (readonly Writer[])[] = perContext((context) => {
  const writers = ownershipOf(context)
    .filter((claim): claim is Writer => claim.role === 'steady-state' && claim.domain !== undefined)
    .filter(({ domain }) => !/^(?:its|their) /i.test(domain.text))
    .slice(0, MAX_CLAIMS);
  const groups = new Map<string, Writer[]>();
  // A short name ends in the same noun as the long one.
  const byNoun = new Map<string | undefined, Writer[][]>();
  const namedFirst = [
    ...writers.filter(({ basis }) => basis === 'named'),
    ...writers.filter(({ basis }) => basis === 'acts'),
  ];
  for (const writer of namedFirst) {
    const key = domainKey(writer.domain);
    const noun = domainNoun(writer.domain);
    const alike = byNoun.get(noun) ?? [];
    const longer = groups.has(key)
      ? []
      : alike.filter(([first]) => first && abbreviates(writer.domain, first.domain) && !isOwnRow(writer, first));
    const group = groups.get(key) ?? (longer.length === 1 ? longer[0] : undefined);
    if (group) {
      group.push(writer);
    } else {
      const founded = [writer];
      groups.set(key, founded);
      byNoun.set(noun, [...alike, founded]);
    }
  }
  return [...groups.values()].filter(([first]) => first?.basis === 'named');
});

const sharedDomains = perContext((context) => writersByDomain(context).filter(({ length }) => length > 1));

/** Rows and one sentence's lists use full names, so "queue" beside "retry queue" is other state. */
function isOwnRow(writer: Writer, first: Writer): boolean {
  return writer.basis === 'named' && (writer.text.includes(' | ') || writer.start === first.start);
}

const isPassive = ({ role, basis }: OwnershipFact): boolean =>
  basis === 'named' && role !== 'steady-state' && role !== 'startup';
const ONLY = /\b(?:mirror|read|command|cache)[- ]only\b|\bonly (?:mirrors|reads|caches)\b/i;

function covers(role: OwnershipFact, domain: Phrase): boolean {
  return role.domain !== undefined && (abbreviates(role.domain, domain) || abbreviates(domain, role.domain));
}

/** Writes by a party that the plan also calls a mirror, a command producer or a cache holder. */
export const passiveWrites: (context: PlanContext) => readonly Clash[] = perContext((context) => {
  const roles = ownershipOf(context).filter(isPassive).slice(0, MAX_CLAIMS);
  return sharedDomains(context).flatMap((writers) =>
    writers.flatMap((claim) => {
      const isContested = writers.some(
        (writer) =>
          writer.basis === 'named' &&
          !sameParty(writer.owner, claim.owner) &&
          (claim.basis === 'acts' || modeTerms(writer).every((term) => EVERYDAY.has(term))),
      );
      if (!isContested) return [];
      const other = roles.find((role) => {
        if (!sameParty(role.owner, claim.owner)) return false;
        const isTogether =
          role.start === claim.start && (!role.domain || covers(role, claim.domain) || claim.basis === 'acts');
        if (isTogether) return modeTerms(claim).length === 0;
        return (
          sameMode(role, claim) &&
          (covers(role, claim.domain) || (!role.domain && claim.basis === 'acts') || ONLY.test(role.text))
        );
      });
      return other ? [{ claim, other }] : [];
    }),
  );
});

const IDENTIFIER = /^\w*[a-z][A-Z]\w*$/;

/** "The server (`CartService`)" and "Server / `CartService`" name one party twice. */
function isPartOf({ owner: part }: Writer, { owner, text }: Writer): boolean {
  const isNarrower = IDENTIFIER.test(part.text) && !IDENTIFIER.test(owner.text);
  const joints = isNarrower ? [' (', ', ', ' / '] : [' ('];
  return joints.some((joint) => text.includes(`${owner.text}${joint}${part.text}`));
}

/** Second writers of a piece of state in one mode, apart from those in `passiveWrites`. */
export const rivalWriters: (context: PlanContext) => readonly Clash[] = perContext((context) => {
  const reported = new Set<OwnershipFact>(passiveWrites(context).map(({ claim }) => claim));
  return sharedDomains(context).flatMap((all) => {
    const writers = all.filter((writer) => !reported.has(writer));
    return writers.flatMap((claim, index) => {
      const other = writers
        .slice(0, index)
        .find(
          (writer) =>
            writer.basis === 'named' &&
            !sameParty(writer.owner, claim.owner) &&
            !isPartOf(claim, writer) &&
            sameMode(writer, claim),
        );
      return other ? [{ claim, other }] : [];
    });
  });
});

/** A claim that gives a piece of state to another party in some mode. */
export function handover(context: PlanContext): Writer | undefined {
  for (const writers of sharedDomains(context)) {
    const [first] = writers;
    if (!first || writers.every(({ owner }) => sameParty(owner, first.owner))) continue;
    const limited = writers.findLast((writer) => modeTerms(writer).length > 0);
    if (limited) return limited;
  }
  return undefined;
}
