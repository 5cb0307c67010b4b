import { actionKind, restarts } from './actions';
import { clausesOf, type Clause } from '../../../language/clauses';
import type { Content, Draft } from '../../../language/entries';
import type { Sentence } from '../../../language/sentences';
import { inArrow, inIdiom, inTerse } from './trigger-idioms';
import { expand, FORBIDS, verdictNamed, type Pairing } from './trigger-pairing';
import { inRow } from './trigger-table';
import type { Trigger, Verdict } from './types';
import { cut, HISTORY, upTo, type Words } from '../../../language/words';

const CAUSE =
  /(?:^| )(?:by|on|upon|when|whenever|after|if|in response to|because(?: of)?|following|as soon as|at(?= start| launch| boot)|each time|every time):? /i;
const TRAILING_CAUSE =
  / (?:on|upon|whenever|when|after|each time|every time|in response to) (?!the wire|its own|screen)/i;
const RULED_OUT = /\b(?:off[- ]limits|ruled out|excluded|forbidden|banned|prohibited)\b/i;
const IS_CAUSED_BY = / (?:may|must|can|shall|is|are) (?:not |never |only )?(?:be )?(?:triggered|caused)(?: only)? by$/i;
const ACTION_LABEL = /^(?!.{0,60}\b(?:from|by|status|telemetry|changes?)\b)/i;

/** The label or lead-in under which an entry stands. */
const headOf = ({ sentences, frames }: Content): Words | undefined => sentences[0]?.label ?? frames[0];

export function isUnderAction(content: Content): boolean {
  const head = headOf(content);
  return head !== undefined && namesAction(head);
}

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
  const pairings =
    cells.length > 0 && verdict
      ? inRow(cells, verdict)
      : [sentences, ...cells.filter(({ column }) => !FORBIDS.test(column.text)).map((cell) => cell.sentences)].flatMap(
          (own) => inSentences(own, frames[0], verdict, byAction),
        );
  return pairings.flatMap(expand);
}

function inSentences(
  sentences: readonly Sentence[],
  frame: Words | undefined,
  verdict: Verdict | undefined,
  byAction: boolean,
): Pairing[] {
  const pairings: Pairing[] = [];
  for (const [index, sentence] of sentences.entries()) {
    const last = pairings.at(-1);
    const refersBack =
      last?.verdict === 'allowed' && /^(?:they|it) (?:may|can) (?:also )?(?!be |not |never )/i.test(sentence.body.text);
    for (const pairing of inSentence(sentence, index === 0, frame, verdict, byAction))
      pairings.push(refersBack && !pairing.signals ? { ...pairing, signals: last.signals } : pairing);
  }
  return pairings;
}

function inSentence(
  { label, opens, body }: Sentence,
  isFirst: boolean,
  frame: Words | undefined,
  outer: Verdict | undefined,
  byAction: boolean,
): Pairing[] {
  if (HISTORY.test(body.text)) return [];
  const verdict = (label && verdictNamed(label.text)) ?? outer;
  const idiom = inIdiom(body, verdict);
  if (idiom) return idiom;
  const clauses = clausesOf(body);
  const [first] = clauses;
  const topic = label && !/^(?:allowed|forbidden|not allowed|never|\w?\d+)$/i.test(label.text) ? label : frame;
  const isSubject = /^(?:may|must|can|cannot|never) (?!(?:only |not |never )?be )/i.test(body.text);
  const named = topic && !isSubject && (namesAction(topic) || (byAction && isPlainName(topic))) ? topic : undefined;
  const arrow = verdict && inArrow(body, verdict);
  // Under an action's name, "offline → online" is the signal.
  if (arrow && !(named && actionKind(arrow.actions?.text ?? '') === 'other'))
    return [{ ...arrow, source: named || verdictNamed(topic?.text ?? '') ? undefined : topic }];
  const terse = verdict && !topic && !first?.subject && clauses.length === 1 && inTerse(body, verdict);
  if (terse) return [terse];
  const isBare = first && (!first.verb || statesEvent(first, named));
  if (isBare && verdict && (isFirst || opens)) {
    if (named || !topic || verdictNamed(topic.text) || actionKind(body.text) === 'other' || !label) {
      const signals = label && !named && topic === label ? label : first.whole;
      const bare = { verdict, signals, actions: named && actionInLabel(named), statement: body };
      const goesOn = (clause: Clause): boolean => addsSignal(clause, body, named);
      return [
        bare,
        ...clauses
          .slice(1)
          .flatMap((clause) =>
            goesOn(clause) ? [{ ...bare, signals: clause.whole }] : inClause(clause, signals, verdict, body),
          ),
      ];
    }
    return [{ verdict: verdictNamed(body.text) ?? verdict, signals: topic, actions: body, statement: body }];
  }
  return clauses.flatMap((clause) => inClause(clause, named ? undefined : topic, verdict, body));
}

/** In "Bootstrap: sign-in; the user retries", what follows the semicolon is a further signal. */
function addsSignal(clause: Clause, sentence: Words, action: Words | undefined): boolean {
  const { verb, whole } = clause;
  if (!action || sentence.text.charAt(whole.from - sentence.from - 2) !== ';') return false;
  return !FORBIDS.test(whole.text) && !/\bonly\b|\bexclu/i.test(whole.text) && (!verb || statesEvent(clause, action));
}

const isPlainName = ({ text }: Words): boolean =>
  !verdictNamed(text) && ACTION_LABEL.test(text) && !/^(?:notes?|why|on|when|after)\b/i.test(text);

/** Whether a clause tells what happens, and not what follows from it. Under "Bootstrap", "the hub sends hello" does. */
function statesEvent(clause: Clause, action: Words | undefined): boolean {
  const { modal, negated, passive, whole, predicate, opener, rest, subject } = clause;
  if (modal || negated) return false;
  const kind = actionKind((passive ? whole : predicate).text);
  if (kind === 'other') return true;
  const hasOwnCause = opener !== undefined || CAUSE.test(rest.text) || /^(?:it|them)\b/.test(rest.text);
  return action !== undefined && subject !== undefined && kind === 'send' && !passive && !hasOwnCause;
}

function namesAction({ text }: Words): boolean {
  if (IS_CAUSED_BY.test(text)) return true;
  if (verdictNamed(text)) return actionKind(text) !== 'other';
  return actionKind(text) !== 'other' && ACTION_LABEL.test(text);
}

/** "None of these may cause a reset" names the action "a reset". */
function actionInLabel(label: Words): Words {
  const caused = cut(label, IS_CAUSED_BY);
  if (caused) return caused.before;
  const verb = cut(label, /\b(?:may|must|can|shall|allowed to|permitted to)(?: not| never| ever| only)? (?!be )/i);
  return verb?.after ?? upTo(label, / (?:may|must|is|are|can) /i);
}

function inClause(clause: Clause, topic: Words | undefined, outer: Verdict | undefined, statement: Words): Pairing[] {
  const { verb, subject, rest, opener, predicate } = clause;
  if (verb === 'be' && outer === 'forbidden' && RULED_OUT.test(rest.text) && restarts(actionKind(rest.text)))
    return [{ verdict: outer, signals: subject, actions: undefined, statement }];
  if (!verb || verb === 'be' || verb === 'ignore') return [];
  // In a list of bans, a plain statement gives the reason for one: "It would restart the stream."
  if (
    !clause.negated &&
    outer === 'forbidden' &&
    !(clause.modal && /\b(?:may|allowed|permitted)\b/.test(clause.whole.text))
  ) {
    const isListed =
      subject &&
      clause.whole.text === statement.text &&
      !/\bonly\b|^(?:it|they|this|that|doing)\b/i.test(clause.whole.text);
    return isListed && !clause.passive ? [{ verdict: outer, signals: subject, actions: predicate, statement }] : [];
  }
  const verdict = clause.negated ? 'forbidden' : 'allowed';
  const cause = cut(rest, CAUSE);
  const event =
    opener && cut(opener, /^(?:on|upon|when|whenever|after|if|as soon as|(?:any|each|every) time) /i)?.after;
  if (clause.passive) {
    const signals = cause?.after ?? event ?? (subject ? topic : undefined);
    const isCaused = verb === 'cause' || clause.base === 'allow' || clause.base === 'permit';
    const stop = (cause?.rest.from ?? Infinity) - clause.whole.from;
    const actions = isCaused ? subject : { ...clause.whole, text: clause.whole.text.slice(0, stop).trimEnd() };
    return [{ verdict, signals, actions, condition: cause && opener, statement }];
  }
  // "On reconnect the hub replays it": the subject acts, and the signal stands elsewhere.
  const trailing = cut(subject ? rest : predicate, TRAILING_CAUSE);
  if (event) return [{ verdict, signals: event, source: subject, actions: predicate, statement }];
  if (trailing && (subject?.text.split(' ').length ?? 0) <= 3 && (!subject || /^(?:the|we)\b/i.test(subject.text))) {
    return [
      {
        verdict,
        signals: trailing.after,
        source: subject,
        actions: upTo(predicate, TRAILING_CAUSE),
        statement,
      },
    ];
  }
  return [
    {
      verdict,
      signals: subject ?? topic,
      source: subject && topic && !verdictNamed(topic.text) ? topic : undefined,
      actions: predicate,
      condition: opener,
      statement,
    },
  ];
}
