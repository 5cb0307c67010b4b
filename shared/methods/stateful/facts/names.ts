import type { PlanContext } from '../../../core/types';
import { perContext } from '../../../core/per-context';
import { ownershipOf } from './ownership';
import type { Phrase } from './types';
import { isSubset, termSet } from '../../../language/terms';

/** Leaves out the words of a set, unless nothing else would remain. */
export function coreOf(terms: readonly string[], generic: ReadonlySet<string>): readonly string[] {
  const core = terms.filter((term) => !generic.has(term));
  return core.length > 0 ? core : terms;
}

const PARTY_WORDS = termSet('process app application service component module side layer instance itself');

/** "The console" is "the operator console", but "the primary node" is not "the standby node". */
export function sameParty(a: Phrase, b: Phrase): boolean {
  const [left, right] = [coreOf(a.terms, PARTY_WORDS), coreOf(b.terms, PARTY_WORDS)];
  return isSubset(left, right) || isSubset(right, left);
}

const DOMAIN_WORDS = termSet('state value data current authoritative canonical same whole entire steady');
const PRIVATE = termSet('own local draft pending cached cache optimistic copy mirror shadow staged unsent requested');
const isPrivate = ({ text, terms }: Phrase): boolean =>
  /^(?:its|their) /i.test(text) || terms.some((term) => PRIVATE.has(term));

/** Equal for two names of one piece of state. */
export function domainKey(domain: Phrase): string {
  return coreOf(domain.terms, DOMAIN_WORDS).toSorted().join(' ');
}

export const domainNoun = ({ terms }: Phrase): string | undefined => coreOf(terms, DOMAIN_WORDS).at(-1);

/** Whether a name may be short for another: "the clock" for "the game clock". */
export function abbreviates(short: Phrase, long: Phrase): boolean {
  const [part, whole] = [coreOf(short.terms, DOMAIN_WORDS), coreOf(long.terms, DOMAIN_WORDS)];
  return part.at(-1) === whole.at(-1) && isSubset(part, whole) && isPrivate(short) === isPrivate(long);
}

/** The words by which the plan names its parties. */
export const partyTerms: (context: PlanContext) => ReadonlySet<string> = perContext((context) => {
  const terms = new Set<string>();
  for (const { owner } of ownershipOf(context)) {
    // A status bar is a party, but "status" remains the name of a signal.
    if (owner.terms.length <= 3) for (const term of owner.terms) if (!STATUS_WORDS.has(term)) terms.add(term);
  }
  return terms;
});

const EVENT_WORDS = termSet('update message event signal notification report sample packet change changed data state');
const STATUS_WORDS = termSet('status telemetry ack heartbeat mirrored mirror echo derived');
const PLAIN_ADJECTIVES = termSet(
  'steady authoritative incoming inbound new fresh periodic routine regular receiving received arrives arriving receipt owned render frame',
);

/** What is left of a signal's name without the words that any signal could have. */
export function signalCore(terms: readonly string[], parties: ReadonlySet<string>): string[] {
  const isPlain = (term: string): boolean => EVENT_WORDS.has(term) || PLAIN_ADJECTIVES.has(term) || parties.has(term);
  const core = terms.filter((term) => !isPlain(term));
  return core.length > 1 ? core.filter((term) => term !== 'mirror') : core;
}

/** Whether the words name a report that comes back from the owner, and nothing more particular. */
export function isFeedback(terms: readonly string[], parties: ReadonlySet<string>): boolean {
  const core = signalCore(terms, parties);
  return core.length > 0 && core.every((term) => STATUS_WORDS.has(term));
}

export function isBareEvent(terms: readonly string[]): boolean {
  return terms.every((term) => EVENT_WORDS.has(term) || term === 'status');
}

const LOCAL_STATUS = termSet('connection socket link transport auth login network channel mode');
/** `statusRef` and `heartbeatInterval` do not change with each report. */
const ABOUT_REPORTS = termSet('ref interval timeout enabled callback listener handler url endpoint topic config');

export function namesMirroredState({ text, terms }: Phrase): boolean {
  if (/\b(?:non|un)-?mirrored\b/i.test(text)) return false;
  if (ABOUT_REPORTS.has(terms.at(-1) ?? '') || /\b(?:on|set)[A-Z]/.test(text)) return false;
  if (
    terms.includes('mirror') ||
    /\b(?:last|latest|incoming) ?report$/i.test(text) ||
    /\b(?:reported|echoed|sent back) (?:by|from)\b/i.test(text)
  )
    return true;
  return (
    terms.some((term) => STATUS_WORDS.has(term) && term !== 'deriv') && !terms.some((term) => LOCAL_STATUS.has(term))
  );
}
