// Statements that pull against an answer of the checklist, though no rule could read them as a fault.
import { quote } from '../../../base/quote';
import { around, within } from '../../../base/spans';
import type { Evidence } from '../../../core/checklist';
import { perContext } from '../../../core/per-context';
import type { PlanContext } from '../../../core/types';
import { passagesUnder } from '../../../document/headings';
import { isUnwritten } from '../../../document/placeholders';
import { assertionsIn, doubtOver } from '../../../language/assertions';
import type { Phrase } from '../../../language/entries';
import { EVERYDAY_WORDS } from '../../../language/everyday-words';
import { isSubset, stemsOf, termOf, termSet, termsOf } from '../../../language/terms';
import { VERB_FORMS, type VerbClass } from '../../../language/verbs';
import { anyOf, cut, NEGATION, upTo, WORD, wordsOf } from '../../../language/words';
import { actionKind, AGAIN, CACHE, restarts, SEND, STORE, UPDATE } from './actions';
import { KEPT_APART, LATER } from './cache-blur';
import { loopsExpected } from './contradictions';
import { effectsOf, effectTerms, isGuarded, NAMES_AN_EFFECT } from './effects';
import { partyTerms, signalCore, stateTerms, STATUS_WORDS } from './names';
import { DESIGN, ownershipOf, unreadWriters } from './ownership';
import { isWriter, roleNamed } from './roles';
import { entriesFor, statefulSections } from './sections';
import { ARROW } from './trigger-pairing';
import { forbiddenSignals, impliedTriggersOf, triggersOf, UNDOES } from './triggers';
import { openClash, STARTING, writersByDomain } from './writers';

/** What the design says is to be so. A change that takes something away may well describe it first. */
const designOf = perContext((context) => {
  const changes = statefulSections(context, 'key-changes');
  return assertionsIn(['ownership', ...DESIGN].flatMap((id) => entriesFor(context, id))).filter(
    ({ start, text }) => !around(changes, start) || !UNDOES.test(text),
  );
});

/** Bounds the comparisons with each statement. */
const MAX_FACTS = 40;
const OF_A_COPY = anyOf(String.raw`cach\w+|cop(?:y|ies)|snapshot|payload|local\w*|commands?|requests?|asks?|intents?`);
const TAKES_OVER = anyOf('also|too|as well|directly|itself');
const classOf = (word: string): VerbClass | undefined => VERB_FORMS.get(word.toLowerCase())?.verb;
const headOf = ({ text }: Phrase): string => termOf(text).head;

/** A party that is no owner, and then the state, with a verb of changing between them or a word such as "also". */
export function doubtAboutWriters(context: PlanContext): Evidence {
  const parties = ownershipOf(context).slice(0, MAX_FACTS);
  const owned = writersByDomain(context).slice(0, MAX_FACTS);
  const rival = designOf(context).find((statement) => {
    const claims = within(ownershipOf(context), statement);
    if (claims.some(({ role }) => isWriter(role))) return false;
    const { said } = statement;
    // "Mirror-only: the kiosk, which also marks stops as done."
    const deed = /\balso ([a-z]+s)\b/.exec(said)?.[1];
    if (claims.length > 0 && deed && !classOf(deed)) return true;
    const [words, stems] = [said.match(WORD) ?? [], stemsOf(said)];
    const actor = parties.find(({ owner }) => stems.includes(headOf(owner)));
    return owned.some((writers) => {
      const at = writers[0] ? stems.lastIndexOf(headOf(writers[0].domain)) : -1;
      const before = stems.slice(0, Math.max(at, 0));
      if (
        !actor ||
        !before.includes(headOf(actor.owner)) ||
        writers.some(({ owner }) => before.includes(headOf(owner)))
      )
        return false;
      const verbs = words.slice(Math.max(0, at - 6), at).map(classOf);
      const isExcused = OF_A_COPY.test(said) || (actor.role === 'startup' && STARTING.test(said));
      return !isExcused && (verbs.includes('write') || (TAKES_OVER.test(said) && !verbs.includes('read')));
    });
  });
  // A line that is still a placeholder gives no entry.
  const open = statefulSections(context, 'ownership')
    .flatMap((section) => passagesUnder(context.plan, section))
    .find(({ row, inline }) => !row && isUnwritten(inline) && isWriter(roleNamed(inline.text)));
  return (
    doubtOver(context, openClash(context) ?? rival, 'Does that give the state a second writer?') ??
    doubtOver(
      context,
      unreadWriters(context)[0] ?? (open && { start: open.start, end: open.end, text: open.inline.text }),
      'Does that leave exactly one writer?',
    )
  );
}

const CAUSING = termSet('cause trigger retrigger produce lead result never not no ever second another again anything');
/** "Reloads" is what `loadRoute` does again. */
const rootOf = (term: string): string => term.replace(/^re(?=\w{4})/, '');

/** A statement that has both the signal and the action of a ban which stands under an id. */
export function doubtAboutBans(context: PlanContext, id: string): Evidence {
  const sections = statefulSections(context, id);
  const bans = [...triggersOf(context), ...impliedTriggersOf(context)]
    .filter(({ verdict, start }) => verdict === 'forbidden' && around(sections, start))
    .slice(0, MAX_FACTS);
  for (const { signal, action, kind, text, start } of bans) {
    const core = signalCore(signal?.terms ?? [], partyTerms(context));
    // "GPS pings" may be called "pings", unless that is what the state is called.
    const isShortened = core.length > 1 && !stateTerms(context).has(core.at(-1) ?? '');
    const cause = core.length > 0 ? core.slice(isShortened ? -1 : 0) : (signal?.terms ?? []);
    const deed = (action?.terms ?? []).filter((term) => !CAUSING.has(term) && !cause.includes(term)).map(rootOf);
    const found = designOf(context).find((statement) => {
      const terms = termsOf(statement.said);
      if (statement.start === start || !isSubset(cause, terms)) return false;
      const doesIt = deed.length > (signal ? 0 : 1) && isSubset(deed, terms.map(rootOf));
      const does = actionKind(statement.said);
      return core.length > 0 && restarts(kind)
        ? restarts(does) || (doesIt && does !== 'cache' && does !== 'replay')
        : doesIt;
    });
    if (found) return doubtOver(context, found, `Does that agree with ${quote(text, 120)}?`);
  }
  return undefined;
}

const GOES_OUT = anyOf(SEND.source, 'goes out');
/** The sending is only the occasion: "is replaced when the server sends". */
const OCCASION = /\b(?:on|when|if|after) (?:(?!and|then|also)\S+(?: |$)){1,3}$/i;

/** A statement that goes on from the cache to sending, after an update or at intervals, and waits for no reconnect. */
export function doubtAboutCache(context: PlanContext): Evidence {
  const found = designOf(context).find(({ said, text }) => {
    // All three actions in one breath, and no occasion for any.
    if (
      [STORE, SEND, AGAIN].every((each) => each.test(said)) &&
      !LATER.test(text) &&
      !KEPT_APART.test(text) &&
      !text.includes(' | ')
    )
      return true;
    const { before, after } = cut(wordsOf(said), GOES_OUT) ?? {};
    if (!before || !after || !CACHE.test(before.text) || OCCASION.test(before.text)) return false;
    const isLater = LATER.test(after.text) || AGAIN.test(before.text) || KEPT_APART.test(said);
    return !isLater && (UPDATE.test(before.text) || ARROW.test(before.text) || /\b(?:every|each)\b/.test(after.text));
  });
  return doubtOver(context, found, 'Does that send the cache without a reconnect?');
}

export const doubtAboutTests = (context: PlanContext): Evidence =>
  doubtOver(context, loopsExpected(context)[0]?.test, 'Does that test expect what the plan forbids?');

const DEPENDS = anyOf(String.raw`depend\w*|deps|re-?runs?|keyed|watch\w*|listens?|subscrib\w+|whenever|each|every`);

/** A statement that ties an effect which is kept from mirrored state to a report or a forbidden signal. */
export function doubtAboutEffects(context: PlanContext): Evidence {
  const names = effectsOf(context)
    .flatMap((effect) => (isGuarded(effect) ? [effectTerms(effect)] : []))
    .slice(0, MAX_FACTS);
  const signals = forbiddenSignals(context).flatMap(({ signal }) =>
    signalCore(signal?.terms ?? [], partyTerms(context)),
  );
  const reports = new Set([...STATUS_WORDS, ...signals.filter((term) => !EVERYDAY_WORDS.has(term))]);
  const found = designOf(context).find(({ said, text, under }) => {
    const terms = termsOf(said);
    const name = names.find((each) => each.length > 0 && isSubset(each, terms));
    const isTied = NAMES_AN_EFFECT.test(`${text} ${under}`) && DEPENDS.test(`${said} ${under}`);
    return name && isTied && terms.some((term) => reports.has(term) && !name.includes(term));
  });
  // An effect that follows a report is sound only where the plan says that it may.
  const ruled = new Set(effectsOf(context).flatMap((effect) => (effect.policy ? effectTerms(effect).join() : [])));
  const unruled = effectsOf(context).find(
    (effect) =>
      !ruled.has(effectTerms(effect).join()) &&
      restarts(actionKind(upTo(wordsOf(effect.text), NEGATION).text)) &&
      effect.dependencies.some(({ terms }) => terms.some((term) => reports.has(term))),
  );
  return doubtOver(context, found ?? unruled, 'Does that effect run again on a report?');
}
