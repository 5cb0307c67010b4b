import { around } from '../../../base/spans';
import { perContext } from '../../../core/per-context';
import type { PlanContext } from '../../../core/types';
import type { Passage } from '../../../document/model';
import { isShortFor, isSubset, termOf, termSet } from '../../../language/terms';
import { anyOf } from '../../../language/words';
import { RECONNECT, STORE } from './actions';
import { abbreviates, sameParty } from './names';
import { ownershipOf, writersElsewhere } from './ownership';
import { OVERSTEPS } from './ownership-clause';
import { isWriter, STARTUP } from './roles';
import type { OwnershipFact, Phrase, Role } from './types';

export type Writer = OwnershipFact & { readonly domain: Phrase };

/** A claim that cannot hold together with an earlier or stronger one. */
export interface Clash {
  readonly claim: OwnershipFact;
  readonly other: OwnershipFact;
}

/** Bounds the pairwise comparisons below. Real plans make a few dozen claims. */
const MAX_CLAIMS = 300;
const MODE_FILLER = termSet('mode during while when once steady state active operation only entire whole running');
const OCCASION = /^(?:if|when|whenever|after|between|then|in (?:place|case|response))\b/i;
/** The owner is away, or another takes its place. */
const HANDOVER = anyOf(
  String.raw`modes?|offline|down|un\w+able|disconnect\w*|absent|fail\w*|promoted|elected|no|not|lease|lock|leaves|clos\w+|crash\w*|gone|lost|instead|takes? over`,
);
const ALSO = anyOf('also|too|as well');

/** "Corrects it when it drifts" names an occasion for a write, and no mode in which the owner stands back. */
function modeTerms({ mode, basis, text, elsewhere }: OwnershipFact): string[] {
  if (
    !mode ||
    (OCCASION.test(mode.text) && !HANDOVER.test(mode.text) && (basis === 'acts' || elsewhere || ALSO.test(text)))
  )
    return [];
  const terms = mode.terms.filter((term) => !MODE_FILLER.has(term));
  // "In that mode" names a mode, though not which.
  return terms.length === 0 && /\b(?:it|that|this|there)\b/i.test(mode.text) ? [String(mode.start)] : terms;
}

/** A claim without a mode is the general rule, to which a claim for one mode may be an exception. */
function sameMode(earlier: OwnershipFact, later: OwnershipFact): boolean {
  const hasUnreadMode = ({ mode, text }: OwnershipFact): boolean =>
    !mode && /^[^|]*(?<!\b(?:all|every|both|any) )\bmodes?\b[^|]*$/i.test(text);
  if (hasUnreadMode(earlier) || hasUnreadMode(later)) return false;
  const [a, b] = [modeTerms(earlier), modeTerms(later)];
  // "Too" joins the owner in a mode that is named more briefly the second time.
  if (a.length > 0 === b.length > 0) return isSubset(b, a) && (isSubset(a, b) || ALSO.test(later.text));
  const { mode, text } = a.length > 0 ? earlier : later;
  // "Once the match is live" is the steady state itself.
  const isSteady =
    (/^(?:once|after)\b/i.test(mode?.text ?? '') && !HANDOVER.test(mode?.text.replace(/\bmode\b/, '') ?? '')) ||
    /\bsteady\b/i.test(text);
  if (a.length > 0 && isSteady)
    return !/\b(?:default|normal|ordinar|usual|otherwise|else|rest of|local)/i.test(later.text);
  // "During service the till also updates it" adds a writer, where "in training mode" would replace one.
  return ALSO.test(later.text) && !HANDOVER.test(mode?.text ?? '');
}

export const STARTING = anyOf(STARTUP.source, RECONNECT.source, 'modes?|first|until|before');

/**
 * Outside the model, only a party of the model can be told from a part of the owner. One that starts the state may write
 * it then, and one that caches it may write its copy.
 */
function countsAgainstModel(context: PlanContext, claim: OwnershipFact, model: readonly OwnershipFact[]): boolean {
  const roles = model.filter(({ owner }) => sameParty(claim.owner, owner));
  const has = (wanted: Role): boolean => roles.some(({ role }) => role === wanted);
  const passage = around(context.plan.passages, claim.start)?.inline.text ?? claim.text;
  const isCaching = STORE.test(passage) || /\b(?:cop(?:y|ies)|snapshot|payload|local\w*)\b/i.test(passage);
  const isExcused =
    roles.some(({ role, mode }) => role === 'steady-state' && mode) ||
    (has('startup') && STARTING.test(passage)) ||
    ((has('cache') || has('mirror')) && (isCaching || /\bmirror/i.test(passage)));
  return (
    roles.length > 0 &&
    (!isExcused || claim.elsewhere === 'sole' || /\bown/i.test(claim.text) || OVERSTEPS.test(claim.text))
  );
}

/** A party's own value becomes the shared one once it is written back. */
const writesBack = ({ text }: OwnershipFact): boolean => /\bwrites? .{1,60} back to\b/.test(text);

/** The steady-state writers of each piece of state that has a named owner, wherever the plan names them. The owner comes first. */
export const writersByDomain: (context: PlanContext) => readonly (readonly Writer[])[] = perContext((context) => {
  const model = ownershipOf(context).slice(0, MAX_CLAIMS);
  const writers = [
    ...model.filter(({ basis }) => basis === 'named'),
    ...model.filter(({ basis }) => basis === 'acts'),
    ...writersElsewhere(context).slice(0, MAX_CLAIMS),
  ].filter(
    (claim): claim is Writer =>
      claim.role === 'steady-state' &&
      claim.domain !== undefined &&
      (!/^(?:its|their) /i.test(claim.domain.text) || writesBack(claim)),
  );
  const groups = new Map<string, Writer[]>();
  // A short name has the same head as the long one.
  const byHead = new Map<string, Writer[][]>();
  for (const writer of writers) {
    const { key, head } = termOf(writer.domain.text);
    const alike = byHead.get(head) ?? [];
    // Rows and one sentence's lists use full names, so "queue" beside "retry queue" is other state.
    const isFull = (first: Writer): boolean =>
      writer.basis === 'named' && (writer.text.includes(' | ') || writer.start === first.start);
    const isAbout = (first: Writer): boolean =>
      abbreviates(writer.domain, first.domain) ||
      (writesBack(writer) && isShortFor(first.domain.text, writer.domain.text));
    const longer = groups.has(key) ? [] : alike.filter(([first]) => first && isAbout(first) && !isFull(first));
    const group = groups.get(key) ?? (longer.length === 1 ? longer[0] : undefined);
    if (group) {
      if (!writer.elsewhere || countsAgainstModel(context, writer, model)) group.push(writer);
    } else if (writer.basis === 'named' && (writer.elsewhere !== 'passing' || /\bown/i.test(writer.text))) {
      const founded = [writer];
      groups.set(key, founded);
      byHead.set(head, [...alike, founded]);
    }
  }
  return [...groups.values()];
});

const IDENTIFIER = /^\w*[a-z][A-Z]\w*$/;
/** "The server (`CartService`)", "Server / `CartService`" and a class beside a plain name may be one party twice. */
const isPartOf = ({ owner: part }: Writer, { owner, text }: Writer): boolean =>
  text.includes(`${owner.text} (${part.text}`) || (IDENTIFIER.test(part.text) && !IDENTIFIER.test(owner.text));

const rivalsOf = perContext((context) =>
  writersByDomain(context).flatMap((writers) =>
    writers.flatMap((claim, index) => {
      const isRival = (writer: Writer): boolean =>
        writer.basis === 'named' &&
        !sameParty(writer.owner, claim.owner) &&
        !isPartOf(claim, writer) &&
        sameMode(writer, claim);
      const other = writers.slice(0, index).find(isRival);
      return other ? [{ claim, other }] : [];
    }),
  ),
);

const OVERREACH: Partial<Record<Role, RegExp>> = {
  'steady-state': / back\b/,
  startup: /\b(?:resets?|re-?initiali[sz]es?) (?!it|their|(?:\S+ ){1,2}(?:copy|cache))/,
  command: /\bcommands\b/,
};

/** Writes, resets and commands by a party that the plan calls a mirror, a command producer or a cache holder. */
export const passiveWrites: (context: PlanContext) => readonly Clash[] = perContext((context) => {
  const claims = ownershipOf(context).slice(0, MAX_CLAIMS);
  const roles = claims.filter(({ role, basis }) => basis === 'named' && !isWriter(role));
  const passageOf = ({ start }: OwnershipFact): Passage | undefined => around(context.plan.passages, start);
  const isOnly = (role: OwnershipFact): boolean => /\w[- ]only\b/i.test(`${role.text} ${passageOf(role)?.inline.text}`);
  const rivals = writersByDomain(context).flatMap(([owner, ...others]) =>
    others.flatMap((claim) => {
      if (!owner || sameParty(owner.owner, claim.owner) || (claim.basis === 'named' && !sameMode(owner, claim)))
        return [];
      const covers = ({ domain }: OwnershipFact): boolean =>
        domain ? abbreviates(domain, claim.domain) || abbreviates(claim.domain, domain) : claim.basis === 'acts';
      const other = roles.find(
        (role) => sameParty(role.owner, claim.owner) && sameMode(role, claim) && (covers(role) || isOnly(role)),
      );
      return other ? [{ claim, other }] : [];
    }),
  );
  // "Mirror-only: the watch shows the queue and resets it" says too much in one breath, whatever the state is called.
  const overreaches = claims.flatMap((claim) => {
    if (claim.basis !== 'acts' || !OVERREACH[claim.role]?.test(claim.text)) return [];
    const isBroken = (role: OwnershipFact): boolean =>
      role.role === 'mirror' || (role.role === 'cache' && claim.role !== 'command');
    const other = roles.find(
      (role) =>
        passageOf(role) === passageOf(claim) &&
        isBroken(role) &&
        (claim.role === 'steady-state' || isOnly(role)) &&
        sameParty(role.owner, claim.owner),
    );
    return other ? [{ claim, other }] : [];
  });
  return [...rivals, ...overreaches];
});

/** Second writers of a piece of state in one mode, apart from those in `passiveWrites`. */
export function rivalWriters(context: PlanContext): Clash[] {
  const reported = new Set(passiveWrites(context).map(({ claim }) => claim));
  return rivalsOf(context).filter(({ claim }) => !reported.has(claim));
}

/** A plain claim beside another party's, which no mode plainly limits. That may be an exception, or a second writer. */
export function openClash(context: PlanContext): Writer | undefined {
  const isRival = (claim: Writer, { mode, owner, text }: Writer): boolean =>
    !claim.mode && !sameParty(claim.owner, owner) && !HANDOVER.test(mode?.text ?? claim.text) && !text.includes(' | ');
  return writersByDomain(context).flatMap(([first, ...later]) =>
    later.filter((claim) => first && isRival(claim, first) && !isPartOf(claim, first)),
  )[0];
}

/** A claim that gives a piece of state to another party in some mode. */
export function handover(context: PlanContext): Writer | undefined {
  const shared = writersByDomain(context).filter(
    ([first, ...others]) => first && others.some(({ owner }) => !sameParty(owner, first.owner)),
  );
  return shared.flat().findLast((writer) => modeTerms(writer).length > 0);
}
