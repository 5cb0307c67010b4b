import { perContext } from '../../../core/per-context';
import type { PlanContext } from '../../../core/types';
import { coreOf, isShortFor, isSubset, termOf, termSet } from '../../../language/terms';
import { ownershipOf } from './ownership';
import type { Phrase } from './types';

const PARTY_WORDS = termSet('process app application service component module side layer instance itself');

/** "The console" is "the operator console", but "the primary node" is not "the standby node". */
export function sameParty(a: Phrase, b: Phrase): boolean {
  const [left, right] = [coreOf(a.terms, PARTY_WORDS), coreOf(b.terms, PARTY_WORDS)];
  return isSubset(left, right) || isSubset(right, left);
}

const PRIVATE = termSet('own local draft pending cached cache optimistic copy mirror shadow staged unsent requested');
const isPrivate = ({ text, terms }: Phrase): boolean =>
  /^(?:its|their) /i.test(text) || terms.some((term) => PRIVATE.has(term));

/** Equal for two names of one piece of state. */
export const domainKey = ({ text }: Pick<Phrase, 'text'>): string => termOf(text).key;

/** "The clock" may be "the game clock", but "the queue" is not "the draft queue". */
export const abbreviates = (short: Phrase, long: Phrase): boolean =>
  isShortFor(short.text, long.text) && isPrivate(short) === isPrivate(long);

export const EVENT_WORDS = termSet('update message event signal notification report sample packet change data state');
export const STATUS_WORDS = termSet('status telemetry ack heartbeat mirrored echo derived');
const PLAIN_WORDS =
  termSet(`steady authoritative incoming inbound new fresh periodic routine regular received arrives receipt
  owned render frame sent raised emitted published coming fired issued source back`);

/** The words by which the plan names its parties. */
export const partyTerms: (context: PlanContext) => ReadonlySet<string> = perContext((context) => {
  const terms = ownershipOf(context).flatMap(({ owner }) => (owner.terms.length <= 3 ? owner.terms : []));
  // A status bar is a party, but "status" remains the name of a signal.
  return new Set(terms.filter((term) => !STATUS_WORDS.has(term)));
});

/** The words by which it names its state. */
export const stateTerms: (context: PlanContext) => ReadonlySet<string> = perContext(
  (context) => new Set(ownershipOf(context).flatMap(({ domain }) => domain?.terms ?? [])),
);

/** What is left of a signal's name without the words that any signal could have. */
export function signalCore(terms: readonly string[], parties: ReadonlySet<string>): string[] {
  const core = terms.filter((term) => !EVENT_WORDS.has(term) && !PLAIN_WORDS.has(term) && !parties.has(term));
  return core.length > 1 ? core.filter((term) => term !== 'mirror') : core;
}

/** Whether the words name a report that comes back from the owner, and nothing more particular. */
export function isFeedback(terms: readonly string[], parties: ReadonlySet<string>): boolean {
  const core = signalCore(terms, parties);
  return core.length > 0 && core.every((term) => STATUS_WORDS.has(term));
}

const LOCAL_STATUS = termSet('connection socket link transport auth login network channel mode non derived on set');

/** By its head noun, so that `statusRef` and `heartbeatInterval` are no reports. */
export function namesMirroredState({ text, terms }: Phrase): boolean {
  if (terms.some((term) => LOCAL_STATUS.has(term)) || /\bon[A-Z]/.test(text)) return false;
  const head = terms.findLast((term) => !EVENT_WORDS.has(term)) ?? '';
  return terms.includes('mirror') || STATUS_WORDS.has(head) || /\breport(?:ed)? (?:by|from)\b/i.test(text);
}
