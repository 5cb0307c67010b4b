// Statements that pull against an answer of the checklist, though no rule could read them as a fault.
import { quote } from '../../../base/quote';
import { around, within } from '../../../base/spans';
import type { Evidence } from '../../../core/checklist';
import { perContext } from '../../../core/per-context';
import type { PlanContext } from '../../../core/types';
import { assertionsIn, doubtOver } from '../../../language/assertions';
import { EVERYDAY_WORDS } from '../../../language/everyday-words';
import { isSubset, termOf, termSet, termsOf } from '../../../language/terms';
import { VERB_FORMS } from '../../../language/verbs';
import { anyOf, cut, wordsOf } from '../../../language/words';
import { actionKind, AGAIN, CACHE, restarts, SEND, UPDATE } from './actions';
import { LATER } from './cache-blur';
import { effectsOf, effectTerms, isGuarded, NAMES_AN_EFFECT } from './effects';
import { partyTerms, signalCore, stateTerms, STATUS_WORDS } from './names';
import { DESIGN, ownershipOf, WRITING } from './ownership';
import { OVERSTEPS } from './ownership-clause';
import { isWriter } from './roles';
import { entriesFor, statefulSections } from './sections';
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
const CHANGES = anyOf(
  String.raw`(?:over|re)?writ(?:es?|ten|ing)|(?:mutat|updat|overrid|advanc|chang)(?:es|ing)|(?:correct|adjust|edit|patch|alter|increment|set|reset|clear|mark)s?|modif(?:y|ies)|update`,
);
const OF_A_COPY = anyOf(String.raw`cach\w+|cop(?:y|ies)|snapshot|payload|local\w*|commands?|requests?|asks?|intents?`);

/** Another party than the owner beside a word of changing and the state, or a mirror that "also" does something. */
export function doubtAboutWriters(context: PlanContext): Evidence {
  const model = ownershipOf(context).slice(0, MAX_FACTS);
  const owned = writersByDomain(context).slice(0, MAX_FACTS);
  const rival = designOf(context).find((statement) => {
    const claims = within(ownershipOf(context), statement);
    const isPassive = claims.length > 0 && claims.every(({ role }) => !isWriter(role));
    const deed = isPassive ? /\b(?:also|directly|itself) ([a-z]+s)\b/.exec(statement.said)?.[1] : undefined;
    if (deed && !VERB_FORMS.has(deed)) return true;
    const { before, after } = cut(wordsOf(statement.said), CHANGES) ?? {};
    if (!before || !after || OF_A_COPY.test(after.text) || (claims.length > 0 && !isPassive)) return false;
    const [actors, object] = [termsOf(before.text), termsOf(after.text.split(' ', 6).join(' '))];
    const acting = model.filter(({ owner }) => actors.includes(termOf(owner.text).head));
    if (acting.some(({ role }) => role === 'startup') && STARTING.test(statement.said)) return false;
    const touched = owned.filter(([first]) => object.includes(termOf(first?.domain.text ?? '').head));
    const isOwner = touched.flat().some(({ owner }) => actors.includes(termOf(owner.text).head));
    return (
      !isOwner &&
      (touched.length > 0 ? acting.length > 0 || OVERSTEPS.test(after.text) : isPassive && WRITING.test(statement.said))
    );
  });
  return doubtOver(context, openClash(context) ?? rival, 'Does that give the state a second writer?');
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

/** A statement that goes on from updating the cache to sending, and names no later occasion for that. */
export function doubtAboutCache(context: PlanContext): Evidence {
  const found = designOf(context).find(({ said }) => {
    const { before, after } = cut(wordsOf(said), SEND) ?? {};
    const updates = before && CACHE.test(before.text) && (UPDATE.test(before.text) || /→|->/.test(before.text));
    const isOccasion =
      /\b(?:on|when|if|after) (?:\S+ ?){1,3}$/i.test(before?.text ?? '') &&
      !/\b(?:and|then|also)$/.test(before?.text ?? '');
    return (
      updates &&
      !isOccasion &&
      !LATER.test(after?.text ?? '') &&
      !AGAIN.test(before.text) &&
      !/\b(?:separate|apart|three)\b/i.test(said)
    );
  });
  return doubtOver(context, found, 'Does updating the cache send something?');
}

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
  return doubtOver(context, found, 'Does that effect run again on a report?');
}
