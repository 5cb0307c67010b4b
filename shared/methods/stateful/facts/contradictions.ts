import { groupBy } from '../../../base/group';
import { around } from '../../../base/spans';
import { perContext } from '../../../core/per-context';
import { flatMap } from '../../../document/lists';
import { clausesOf } from '../../../language/clauses';
import { isSubset, overlap, termSet, termsOf } from '../../../language/terms';
import { anyOf, HISTORY, split, wordsOf } from '../../../language/words';
import { restarts, SEND, startsOver } from './actions';
import { isFeedback, partyTerms, signalCore } from './names';
import { statefulSections } from './sections';
import { COUNTS, STANDS_STILL, testsOf } from './tests';
import { forbiddenSignals, impliedTriggersOf, triggersOf } from './triggers';
import type { TriggerFact } from './types';

export interface Contradiction {
  readonly allowed: TriggerFact;
  readonly forbidden: TriggerFact;
}

/** A ban with one of these words limits an action, and does not rule it out. */
const LIMIT = anyOf(
  String.raw`more than|twice|directly|alone|by itself|on its own|stale|old\w*|other|out of order|beyond|but|only`,
);
const REPEAT = anyOf(String.raw`second|another|again|duplicate|extra|further|new|fresh|repeat\w*|immediate\w*`);
/** What is left of an action without these is its object. */
const ACTION_WORDS =
  termSet(`cause trigger retrigger produce lead result send resend re emit run start path new fresh second anything
  another again full call not never no immediately allowed forbidden payload message update refresh perform bootstrap
  rebootstrap initialize reinitialize initialization reinitialization init startup up restart reset replay cache reconnect`);

const termsOfSignal = ({ signal }: TriggerFact): readonly string[] => signal?.terms ?? [];

function sameSignal(allowed: TriggerFact, ban: TriggerFact, parties: ReadonlySet<string>): boolean {
  const [from = [], bannedFrom = []] = [allowed, ban].map((each) =>
    [...termsOfSignal(each), ...(each.source?.terms ?? [])].filter((term) => parties.has(term)),
  );
  if (from.length > 0 && bannedFrom.length > 0 && !overlap(from, bannedFrom)) return false;
  // An aside says where a signal comes from, unless it narrows it.
  const named = termsOf(
    allowed.signal?.text.replace(/\((?![^)]{0,60}\b(?:only|first|when|if|with|no|not)\b)[^():=]{1,60}\)$/, '') ?? '',
  );
  const [core, banned] = [signalCore(named, parties), signalCore(termsOfSignal(ban), parties)];
  if (banned.length === 0) return termsOfSignal(allowed).join() === termsOfSignal(ban).join();
  // A further word narrows a short name, and only describes a long one.
  return isSubset(banned, core) && core.length <= banned.length + (banned.length > 1 ? 1 : 0);
}

function sameAction(allowed: TriggerFact, ban: TriggerFact, parties: ReadonlySet<string>): boolean {
  if (!ban.action) return restarts(allowed.kind);
  const [object = [], banned = []] = [allowed, ban].map(({ action }) =>
    action?.terms.filter((term) => !ACTION_WORDS.has(term) && !parties.has(term)),
  );
  // To refresh the copy of a thing is not to produce that thing.
  if (allowed.kind === 'cache' && ban.kind === 'other') return false;
  const isSame = isSubset(banned, object) && isSubset(object, banned);
  if (allowed.kind === 'other' || ban.kind === 'other') return banned.length > 0 && isSame;
  if (allowed.kind === ban.kind)
    return isSubset(banned, object) || (ban.kind === 'bootstrap' && (object.length === 0 || overlap(object, banned)));
  // "Must not cause a send" covers sending a bootstrap, and so does a ban on the message by its name.
  const sendsBootstrap = allowed.kind === 'bootstrap' && SEND.test(allowed.action?.text ?? '');
  return ban.kind === 'send' && sendsBootstrap && (banned.length === 0 || isSame);
}

function isOutright(ban: TriggerFact, allowed: TriggerFact, parties: ReadonlySet<string>): boolean {
  const { action, condition, signal, text } = ban;
  if (LIMIT.test(action?.text ?? '') || /\b(?:unless|except|other than)\b/i.test(text)) return false;
  if (/ an? mirror\b/.test(signal?.text ?? '') && !/\bmirror\b/.test(allowed.text)) return false;
  // "No second bootstrap" allows the first, but a report always comes after that one.
  const bansRepeat = REPEAT.test(action?.text ?? '') && !REPEAT.test(allowed.action?.text ?? '');
  if (bansRepeat && !isFeedback(signal?.terms ?? [], parties)) return false;
  return !condition || /^(?:in|during) steady/i.test(condition.text);
}

/** Bounds the comparisons for one signal. */
const MAX_BANS = 20;

/** A test may bring the fault about, to show that it would be seen. */
const PROVOKES = anyOf(
  HISTORY.source,
  String.raw`(?:fail|reject|refus|revert|reproduc|detect|catch)\w*|bug|old|before|red`,
);

/** Tests whose outcome is a start-up, after a signal that must cause none. Sure if the outcome names it as the cause. */
export const loopsExpected = perContext((context) => {
  const bans = forbiddenSignals(context)
    .filter(({ kind, action }) => !action || restarts(kind))
    .slice(0, MAX_BANS);
  return testsOf(context).flatMap((test) => {
    if ([STANDS_STILL, COUNTS, PROVOKES].some((each) => each.test(test.text))) return [];
    const last = split(
      wordsOf(test.text.replace(/(?<=\beach)(?: one)? of them/i, ' one')),
      /[;:.] |,? then | (?:\||→|->) /g,
    ).at(-1);
    const outcome = last && clausesOf(last).find((clause) => clause.tense !== 'order' && startsOver(clause));
    const banIn = (text: string): TriggerFact | undefined =>
      bans.find((each) => {
        const core = signalCore(termsOfSignal(each), partyTerms(context));
        return core.length > 0 && isSubset(core, termsOf(text));
      });
    const ban = outcome && banIn(test.text);
    if (!ban) return [];
    const cause =
      (outcome.passive ? /\b(?:every|each|per) .*/.exec(outcome.rest.text)?.[0] : outcome.subject?.text) ?? '';
    const isCause = banIn(cause) === ban || /^(?:each|(?:each|every) one)$/i.test(cause);
    return { test, ban, isSure: isCause && outcome.isWhole && !outcome.condition && !ban.condition };
  });
});

/** Each permission, among the triggers, the invariants or the key changes, that a ban elsewhere in the plan rules out. */
export const contradictionsOf = perContext((context): readonly Contradiction[] => {
  const parties = partyTerms(context);
  const listed = new Set(triggersOf(context));
  const all = [...listed, ...impliedTriggersOf(context)].filter(({ signal }) => signal);
  const bans = groupBy(
    all.filter(({ verdict }) => verdict === 'forbidden'),
    (ban) => signalCore(termsOfSignal(ban), parties)[0] ?? '',
  );
  const changes = statefulSections(context, 'key-changes');
  const found = new Map<number, Contradiction>();
  for (const allowed of all) {
    const counts =
      listed.has(allowed) || restarts(allowed.kind) || (allowed.kind === 'send' && around(changes, allowed.start));
    if (allowed.verdict !== 'allowed' || !allowed.action || !counts) continue;
    const forbidden = flatMap(
      [...signalCore(termsOfSignal(allowed), parties), ''],
      (term) => bans.get(term)?.slice(0, MAX_BANS) ?? [],
    ).find(
      (ban) =>
        (ban.start !== allowed.start || ban.text.includes(' | ')) &&
        sameSignal(allowed, ban, parties) &&
        sameAction(allowed, ban, parties) &&
        isOutright(ban, allowed, parties),
    );
    if (forbidden && !found.has(allowed.start)) found.set(allowed.start, { allowed, forbidden });
  }
  return [...found.values()];
});
