import { around } from '../../../base/spans';
import { perContext } from '../../../core/per-context';
import type { PlanContext } from '../../../core/types';
import { flatMap } from '../../../document/lists';
import { factIn, isStatement, perEntry, phraseIn, type Draft, type Entry } from '../../../language/entries';
import { EVERYDAY_WORDS } from '../../../language/everyday-words';
import { termSet } from '../../../language/terms';
import { anyOf, type Words } from '../../../language/words';
import { invariantEntries } from './invariants';
import { entriesFor, statefulSections } from './sections';
import { isUnderAction, triggersIn } from './trigger-text';
import type { Phrase, Trigger, TriggerFact } from './types';

type Reader = (entry: Entry) => readonly Draft<Trigger<Words>>[];

const readAllowed: Reader = perEntry((content) => triggersIn(content, 'allowed'));
const readByAction: Reader = perEntry((content) => triggersIn(content, 'allowed', true));
const readForbidden: Reader = perEntry((content) => triggersIn(content, 'forbidden'));
const readStated: Reader = perEntry((content) => triggersIn(content, undefined));
/** A change that takes something away may well describe it first. */
export const UNDOES = anyOf(
  String.raw`(?:remov|delet|dropp?|splitt?|mov|replac|detach|unsubscrib|fix)(?:e|es|s|ed|ing)?|stop(?:s|ped)?(?= .{0,40}ing\b)|out of|no longer|instead|bug`,
);
const readChange: Reader = perEntry((content) =>
  UNDOES.test(content.words.text) ? [] : triggersIn(content, undefined).filter(({ condition }) => !condition),
);
const INDEFINITE = anyOf('none|no|(?:no|any|some|every)?things?|n/a|triggers?|signals?|avoid|use');
const NO_SIGNAL = termSet('trigger signal event forbidden restart restriction n');
const headOf = perEntry((content) => ({ isAction: isUnderAction(content) }));

function triggersAmong(entries: readonly Entry[], read: Reader): readonly TriggerFact[] {
  // Spelt out, since spreading an object costs ten times as much, on each keystroke.
  return flatMap(entries, (entry) =>
    (entry.introduces ? [] : read(entry)).map((draft) => {
      const { start, end, text } = factIn(entry, draft.statement);
      const placed = (words: Words | undefined): Phrase | undefined => words && phraseIn(entry, words);
      const [signal, source, action, condition] = [draft.signal, draft.source, draft.action, draft.condition].map(
        placed,
      );
      const { verdict, kind, isDoubtful } = draft;
      return { start, end, text, verdict, kind, isDoubtful, signal, source, action, condition };
    }),
  );
}

/** What the two trigger sections allow and forbid, in document order. */
export const triggersOf: (context: PlanContext) => readonly TriggerFact[] = perContext((context) => {
  const shared = statefulSections(context, 'allowed-triggers');
  const allowed = entriesFor(context, 'allowed-triggers');
  const own = statefulSections(context, 'forbidden-triggers').filter((section) => !shared.includes(section));
  const forbidden = entriesFor(context, 'forbidden-triggers', own);
  const statements = allowed.filter(isStatement);
  const byAction = statements.filter((entry) => headOf(entry).isAction).length;
  const read = byAction >= 2 && byAction * 3 > statements.length ? readByAction : readAllowed;
  return [...triggersAmong(allowed, read), ...triggersAmong(forbidden, readForbidden)].sort(
    (a, b) => a.start - b.start,
  );
});

/** What the cache section, the invariants and the key changes say does or does not cause an action. */
export const impliedTriggersOf: (context: PlanContext) => readonly TriggerFact[] = perContext((context) => {
  // A negative invariant may be the fault itself: "A report restarts the hub."
  const positive = statefulSections(context, 'positive-invariants');
  const isMeant = ({ verdict, start }: TriggerFact): boolean =>
    verdict === 'forbidden' || around(positive, start) !== undefined;
  return [
    ...triggersAmong(entriesFor(context, 'cache-reconnect'), readStated),
    ...triggersAmong(invariantEntries(context), readStated).filter(isMeant),
    ...triggersAmong(entriesFor(context, 'key-changes'), readChange),
  ];
});

/** The bans whose signal has a name of its own, which "anything not listed above" has not. */
export const forbiddenSignals = (context: PlanContext): TriggerFact[] =>
  triggersOf(context).filter(
    ({ verdict, signal }) =>
      verdict === 'forbidden' &&
      signal &&
      (!INDEFINITE.test(signal.text) || signal.terms.some((term) => !EVERYDAY_WORDS.has(term) && !NO_SIGNAL.has(term))),
  );
