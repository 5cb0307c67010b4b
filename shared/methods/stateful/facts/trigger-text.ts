import { clausesOf, type Clause } from '../../../language/clauses';
import type { Content, Draft } from '../../../language/entries';
import type { Sentence } from '../../../language/sentences';
import { VERB_FORMS } from '../../../language/verbs';
import { cut, HISTORY, slice, upTo, type Words } from '../../../language/words';
import { actionKind } from './actions';
import { ARROW, expand, FORBIDS, verdictNamed, type Pairing } from './trigger-pairing';
import { inRow } from './trigger-table';
import type { Trigger, Verdict } from './types';

const ON = 'on|upon|when|whenever|after|if|in response to|because(?: of)?|as soon as|(?:any|each|every) time';
const CAUSE = new RegExp(`(?:^| )(?:${ON}|by|following|at(?= start| launch| boot)):? (?!the wire|its own|screen)`, 'i');
const EVENT = new RegExp(`^(?:${ON}) `, 'i');

const IS_CAUSED_BY = / (?:\S+ ){1,3}(?:triggered|caused)(?: only)? by$/i;

/** A label that names an action: "Bootstrap", "None of these may cause a reset", but not "Status from the cache". */
function namesAction({ text }: Words, byAction: boolean): boolean {
  if (IS_CAUSED_BY.test(text)) return true;
  if (verdictNamed(text)) return actionKind(text) !== 'other';
  return (
    (byAction || actionKind(text) !== 'other') &&
    !/^(?:notes?|why|on|when|after)\b|\b(?:from|by|status|telemetry|changes?)\b/i.test(text)
  );
}

export function isUnderAction({ sentences, frames }: Content): boolean {
  const head = sentences[0]?.label ?? frames[0];
  return head !== undefined && namesAction(head, false);
}

const actionInLabel = (label: Words): Words =>
  cut(label, IS_CAUSED_BY)?.before ??
  cut(label, /\b(?:may|must|can|allowed to)(?: not| never| ever| only)? (?!be )/i)?.after ??
  upTo(label, / (?:may|must|is|are|can) /i);

/**
 * `fallback` is what the section's heading says. Without it, only full sentences count. In a list that goes `byAction`,
 * a label names an action even in words that we do not know.
 */
export function triggersIn(
  { sentences, cells, frames }: Content,
  fallback: Verdict | undefined,
  byAction = false,
): Draft<Trigger<Words>>[] {
  if (frames.some(({ text }) => HISTORY.test(text))) return [];
  const verdict = frames.map(({ text }) => verdictNamed(text)).find(Boolean) ?? fallback;
  if (cells.length > 0 && verdict) return inRow(cells, verdict).flatMap(expand);
  const pairings: Pairing[] = [];
  for (const sentence of [
    ...sentences,
    ...cells.flatMap((cell) => (FORBIDS.test(cell.column.text) ? [] : cell.sentences)),
  ]) {
    // "They may also send bootstrap."
    const signals = /^(?:they|it) (?:may|can|must) (?!be |not be )/i.test(sentence.body.text)
      ? pairings.at(-1)?.signals
      : undefined;
    for (const pairing of inSentence(sentence, sentence === sentences[0], frames[0], verdict, byAction))
      pairings.push({ ...pairing, signals: pairing.signals ?? signals });
  }
  return pairings.flatMap(expand);
}

function inSentence(
  { label, opens, body }: Sentence,
  isFirst: boolean,
  frame: Words | undefined,
  outer: Verdict | undefined,
  byAction: boolean,
): Pairing[] {
  if (HISTORY.test(body.text)) return [];
  // "None of these may cause a reset: a, b".
  const list = outer && cut(body, /(?<=^[^:]{0,30}\b(?:these|following)\b[^:]{1,100}): /i);
  if (list) return inSentence({ label: list.before, opens: true, body: list.after }, true, undefined, outer, true);
  const verdict = (label && verdictNamed(label.text)) ?? outer;
  const topic = label && !/^(?:allowed|forbidden|not allowed|never|\w?\d+)$/i.test(label.text) ? label : frame;
  const lacksSubject = /^(?:may|must|can|cannot|never) (?!(?:only |not |never )?be )/i.test(body.text);
  const action = topic && !lacksSubject && namesAction(topic, byAction) ? actionInLabel(topic) : undefined;
  const clauses = clausesOf(body);
  const [first] = clauses;
  const inClauses = (some: readonly Clause[], subject: Words | undefined): Pairing[] =>
    some.flatMap((clause) => inClause(clause, subject, verdict, body));
  // A change is an order, even where its verb could be a noun: "Reset stop progress after each ping".
  const order = verdict || first?.verb ? undefined : VERB_FORMS.get(body.text.split(' ', 1)[0]?.toLowerCase() ?? '');
  const ordered = order?.form === 'base' && /^(?:create|reset|send|replay|cause)$/.test(order.verb);
  const occasion = ordered && !FORBIDS.test(body.text) ? cut(body, CAUSE) : undefined;
  if (occasion) return [{ verdict: 'allowed', statement: body, signals: occasion.after, actions: occasion.before }];
  if (!verdict || !first) return inClauses(clauses, action ? undefined : topic);
  const plain = { verdict, statement: body };

  // Under an action's name, "offline → online" is the signal.
  const arrow = cut(body, ARROW);
  if (arrow && !(action && actionKind(arrow.after.text) === 'other')) {
    const isDenied = FORBIDS.test(upTo(arrow.after, /[(,;]/).text) || /[↛⇏]/.test(body.text);
    const source = action || verdictNamed(topic?.text ?? '') ? undefined : topic;
    return [
      { ...plain, verdict: isDenied ? 'forbidden' : verdict, signals: arrow.before, actions: arrow.after, source },
    ];
  }
  // "Bootstrap on sign-in", "No reset on resize".
  const terse = !topic && !first.verb && cut(body, CAUSE);
  const deed =
    terse && /^(?:\S+(?: |$)){1,3}$/.test(terse.before.text) && !terse.rest.text.startsWith('by ') && terse.before;
  if (deed && actionKind(deed.text) !== 'other')
    return [{ ...plain, verdict: verdictNamed(deed.text) ?? verdict, signals: terse.after, actions: deed }];

  const isSignal = (clause: Clause): boolean => !clause.verb || statesEvent(clause, action);
  if (!(isFirst || opens) || !isSignal(first)) return inClauses(clauses, action ? undefined : topic);
  // "Hub status: cache refresh".
  if (label && topic && !action && !verdictNamed(topic.text) && actionKind(body.text) !== 'other')
    return [{ ...plain, verdict: verdictNamed(body.text) ?? verdict, signals: topic, actions: body }];
  const signals = label && !action && topic === label ? label : first.whole;
  // In "Bootstrap: sign-in; the user retries", what follows the semicolon is a further signal.
  const addsSignal = (clause: Clause): boolean =>
    action !== undefined &&
    /(?:;| or) $/.test(body.text.slice(0, clause.whole.from - body.from)) &&
    isSignal(clause) &&
    !FORBIDS.test(clause.whole.text) &&
    !/\bonly\b/i.test(clause.whole.text);
  const further = (clause: Clause): Pairing[] =>
    addsSignal(clause) ? [{ ...plain, signals: clause.whole, actions: action }] : inClauses([clause], signals);
  return [{ ...plain, signals, actions: action }, ...clauses.slice(1).flatMap(further)];
}

/** Whether a clause tells what happens, and not what follows from it. Under "Bootstrap", "the hub sends hello" does. */
function statesEvent(clause: Clause, action: Words | undefined): boolean {
  const { modal, negated, passive, whole, predicate, opener, rest, subject, verb } = clause;
  if (modal || negated || (verb === 'depend' && actionKind(subject?.text ?? '') !== 'other')) return false;
  const kind = actionKind((passive ? whole : predicate).text);
  const hasOwnCause = opener !== undefined || CAUSE.test(rest.text) || /^(?:it|them)\b/.test(rest.text);
  return (
    kind === 'other' || (action !== undefined && subject !== undefined && kind === 'send' && !passive && !hasOwnCause)
  );
}

function inClause(clause: Clause, topic: Words | undefined, outer: Verdict | undefined, statement: Words): Pairing[] {
  const { verb, base, subject, rest, opener, predicate, whole, negated, passive } = clause;
  if (!verb || verb === 'ignore' || verb === 'remove' || clause.modal === 'would' || clause.tense === 'past') return [];
  const stated = { statement, isDoubtful: !clause.isWhole };
  // "A resize is no reason to restart."
  if (verb === 'be')
    return outer === 'forbidden' && negated && subject && /\b(?:reason|trigger|cause)/.test(rest.text)
      ? [{ ...stated, verdict: outer, signals: subject, actions: undefined }]
      : [];
  // A list of bans may name the faults themselves, and goes on to what happens instead.
  if (outer === 'forbidden' && !negated && clause.modal !== 'may') {
    const isListed =
      subject &&
      !passive &&
      whole.text === statement.text &&
      !/\bonly\b|^(?:it|they|this|that|doing)\b/i.test(whole.text);
    return isListed ? [{ ...stated, verdict: outer, signals: subject, actions: predicate }] : [];
  }
  const pairing = { ...stated, verdict: negated ? ('forbidden' as const) : ('allowed' as const) };
  const cause = cut(rest, CAUSE);
  const event = opener && cut(opener, EVENT)?.after;
  const before = (words: Words): Words => slice(words, 0, cause ? cause.rest.from - words.from : undefined);
  // "Bootstrap is sent on sign-in", "Bootstrap runs on sign-in".
  const occurs = /^(?:run|happen|occur|fire|go)$/.test(base) && cause && actionKind(subject?.text ?? '') !== 'other';
  if (passive || occurs) {
    const actions = occurs || verb === 'cause' || base === 'allow' || base === 'permit' ? subject : before(whole);
    return [{ ...pairing, signals: cause?.after ?? event ?? (subject && topic), actions, condition: cause && opener }];
  }
  // "On reconnect the hub replays it": the subject acts, and the signal stands elsewhere.
  if (event) return [{ ...pairing, signals: event, source: subject, actions: predicate }];
  const isActor = !subject || /^(?:we|the(?: \S+){1,2})$/i.test(subject.text);
  if (cause && isActor && !/^(?:by|if) /.test(cause.rest.text))
    return [{ ...pairing, signals: cause.after, source: subject, actions: before(predicate) }];
  if (/^we$/i.test(subject?.text ?? '')) return [{ ...pairing, signals: undefined, actions: predicate }];
  const source = subject && topic && !verdictNamed(topic.text) ? topic : undefined;
  return [{ ...pairing, signals: subject ?? topic, source, actions: predicate, condition: opener }];
}
