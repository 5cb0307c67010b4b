import type { PlanContext } from '../../../core/types';
import { perContext } from '../../../core/per-context';
import { restarts } from './actions';
import { isFeedback, partyTerms, signalCore } from './names';
import { impliedTriggersOf, triggersOf } from './triggers';
import type { Phrase, TriggerFact } from './types';
import { anyOf } from '../../../language/words';
import { isSubset, overlap, termSet, termsOf } from '../../../language/terms';

export interface Contradiction {
  readonly allowed: TriggerFact;
  readonly forbidden: TriggerFact;
}

/** A ban with one of these words limits an action, and does not rule it out. */
const LIMIT = anyOf(
  String.raw`more than|twice|immediate\w*|directly|alone|by (?:itself|themselves)|on (?:its|their) own|stale|old\w*|other|out of order|beyond|but|only`,
);
const AT_A_MIRROR = /\b(?:on|in|from|by) (?:an?|the) mirror\b/i;
const REPEAT = anyOf('second|another|again|duplicate|extra|further|new|fresh|repeat\\w*');
const ACTION_WORDS = termSet(`cause trigger retrigger produce lead result send resend re emit run start path new fresh
  second another again full call not never no immediately allowed forbidden payload message update refresh perform`);
const KIND_WORDS =
  termSet(`bootstrap rebootstrap initialize reinitialize initialization reinitialization init startup up
  restart reset replay cache cached reconnect`);

function sameSignal(allowed: TriggerFact, forbidden: TriggerFact, parties: ReadonlySet<string>): boolean {
  const [a, f] = [allowed, forbidden].map(({ signal, source }) => signal && termsWithSource(signal, source));
  if (!a || !f) return false;
  const [partyA, partyF] = [a, f].map((terms) => terms.filter((term) => parties.has(term)));
  if (partyA?.length && partyF?.length && !overlap(partyA, partyF)) return false;
  const coreF = signalCore(ownTerms(forbidden), parties);
  const remark = remarkTerms(allowed).filter((term) => !coreF.includes(term));
  const coreA = signalCore(ownTerms(allowed), parties).filter((term) => !remark.includes(term));
  if (coreF.length === 0) return ownTerms(allowed).join() === ownTerms(forbidden).join();
  return (
    isSubset(coreF, coreA) && (coreA.length === coreF.length || (coreF.length > 1 && coreA.length === coreF.length + 1))
  );
}

const NARROWS = anyOf('only|first|initial|last|final|when|if|once|after|before|with|new|not|no|error|fail\\w*|fatal');

/** The words of an aside that says where a signal comes from, and does not narrow it. */
function remarkTerms({ signal }: TriggerFact): readonly string[] {
  const aside = /\(([^():=]{1,60})\)$/.exec(signal?.text ?? '')?.[1];
  return aside && !NARROWS.test(aside) ? termsOf(aside) : [];
}

function termsWithSource(signal: Phrase, source: Phrase | undefined): readonly string[] {
  return source ? [...signal.terms, ...source.terms] : signal.terms;
}

const ARRIVAL = termSet('sent raised emitted published coming fired issued source back');

/** The signal without its source, where that is a party or the other end names none. */
function ownTerms({ signal }: TriggerFact): string[] {
  return signal?.terms.filter((term) => !ARRIVAL.has(term) || signal.terms.length === 1) ?? [];
}

function sameAction(allowed: TriggerFact, forbidden: TriggerFact, parties: ReadonlySet<string>): boolean {
  if (!forbidden.action) return restarts(allowed.kind);
  const isComparable =
    allowed.kind === forbidden.kind ||
    allowed.kind === 'other' ||
    forbidden.kind === 'other' ||
    (allowed.kind === 'bootstrap' && forbidden.kind === 'send');
  if (!isComparable) return false;
  const object = ({ action }: TriggerFact): string[] =>
    action?.terms.filter((term) => !ACTION_WORDS.has(term) && !KIND_WORDS.has(term) && !parties.has(term)) ?? [];
  const [a, f] = [object(allowed), object(forbidden)];
  if (allowed.kind === 'other' || forbidden.kind === 'other') return f.length > 0 && isSubset(f, a) && isSubset(a, f);
  if (allowed.kind === forbidden.kind)
    return isSubset(f, a) || (allowed.kind === 'bootstrap' && (a.length === 0 || overlap(a, f)));
  // "Must not cause a send" covers sending a bootstrap, and so does a ban on the message by its name.
  return (
    forbidden.kind === 'send' &&
    (f.length === 0 || (isSubset(f, a) && isSubset(a, f))) &&
    allowed.kind === 'bootstrap' &&
    /\bsen[dt]/i.test(allowed.action?.text ?? '')
  );
}

function isOutright(ban: TriggerFact, allowed: TriggerFact, parties: ReadonlySet<string>): boolean {
  const action = ban.action?.text ?? '';
  if (LIMIT.test(action.replace(/\bimmediate\w*/i, restarts(ban.kind) && restarts(allowed.kind) ? '' : '$&')))
    return false;
  if (REPEAT.test(action) && !REPEAT.test(allowed.action?.text ?? '') && !isFeedback(ownTerms(ban), parties))
    return false;
  if (/\b(?:unless|except|other than)\b/i.test(ban.text)) return false;
  if (AT_A_MIRROR.test(ban.signal?.text ?? '') && !AT_A_MIRROR.test(allowed.text)) return false;
  if (!ban.condition || /^(?:in|during) steady/i.test(ban.condition.text)) return true;
  return isSubset(ban.condition.terms, termsOf(allowed.text));
}

/** Bounds the comparisons for one signal. */
const MAX_BANS = 20;

/** Each permission that a ban elsewhere in the plan rules out. */
export const contradictionsOf: (context: PlanContext) => readonly Contradiction[] = perContext((context) => {
  const parties = partyTerms(context);
  const listed = triggersOf(context);
  const implied = impliedTriggersOf(context);
  const bans = new Map<string, TriggerFact[]>();
  for (const ban of [...listed, ...implied].filter(({ verdict, signal }) => verdict === 'forbidden' && signal)) {
    const key = signalCore(ownTerms(ban), parties)[0] ?? '';
    const others = bans.get(key) ?? [];
    if (others.length < MAX_BANS) others.push(ban);
    bans.set(key, others);
  }

  const isListed = new Set(listed);
  const found = new Map<number, Contradiction>();
  for (const allowed of [...listed, ...implied].filter(({ verdict, action }) => verdict === 'allowed' && action)) {
    if (!isListed.has(allowed) && !restarts(allowed.kind)) continue;
    const rulesItOut = (ban: TriggerFact): boolean =>
      (ban.start !== allowed.start || ban.text.includes(' | ')) &&
      (isListed.has(allowed) || isListed.has(ban)) &&
      sameAction(allowed, ban, parties) &&
      sameSignal(allowed, ban, parties) &&
      isOutright(ban, allowed, parties);
    let forbidden: TriggerFact | undefined;
    for (const term of [...signalCore(ownTerms(allowed), parties), '']) forbidden ??= bans.get(term)?.find(rulesItOut);
    if (forbidden && !found.has(allowed.start)) found.set(allowed.start, { allowed, forbidden });
  }
  return [...found.values()];
});

export function isFeedbackSignal(context: PlanContext, trigger: TriggerFact): boolean {
  return isFeedback(ownTerms(trigger), partyTerms(context));
}
