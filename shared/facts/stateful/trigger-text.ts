import { actionKind } from './actions';
import { clausesOf, type Clause } from './clauses';
import type { Cell, Content, Draft } from './entries';
import type { Sentence } from './sentences';
import type { Trigger, Verdict } from './types';
import {
  anyOf,
  cut,
  isBlank,
  members,
  NEGATION,
  opening,
  present,
  split,
  upTo,
  withoutArticle,
  HISTORY,
  type Words,
} from './words';

type Found = Draft<Trigger<Words>>;

/** A trigger before its lists of signals and actions are taken apart. */
interface Pairing {
  readonly verdict: Verdict;
  readonly signals: Words | undefined;
  readonly actions: Words | undefined;
  readonly source?: Words | undefined;
  readonly condition?: Words | undefined;
  readonly statement: Words;
}

const FORBIDS = new RegExp(
  `${NEGATION.source}|${anyOf('forbid\\w*|prohibited|disallowed|banned|denied|ignored').source}|[❌✗✘🚫]`,
  'iu',
);
const ALLOWS = /\b(?:allowed|permitted|may|yes)\b|[✅✓✔]/iu;
const CONDITION = anyOf(
  'unless|except|other than|while|during|until|before|if|when|whenever|without|once(?= \\w+ )|in(?= .{0,30}mode)',
);
const CAUSE =
  /(?:^| )(?:by|on|upon|when|whenever|after|if|in response to|because(?: of)?|following|as soon as|at(?= start| launch| boot)|each time|every time) /i;
const BARE_VERB = / (?=(?:cause|trigger|send|reset|restart|re-?initiali[sz]e|replay|lead|start) )/i;
const ARROW = / ?(?:→|↛|->|=>|⇒) ?/;
const SOURCE =
  / \(?(?:(?:reported|sent|raised|emitted|published|coming|received|fired|issued) )?(?:from|by) | \(source: /i;
const ACTION_LABEL = /^(?!.{0,60}\b(?:from|by|status|telemetry|changes?)\b)/i;

function verdictNamed(text: string): Verdict | undefined {
  return FORBIDS.test(text) ? 'forbidden' : ALLOWS.test(text) ? 'allowed' : undefined;
}

/** `fallback` is what the section's heading says. Without it, only full sentences count. */
export function triggersIn({ sentences, cells, frames }: Content, fallback: Verdict | undefined): Found[] {
  if (frames.some(({ text }) => HISTORY.test(text))) return [];
  const verdict = frames.map(({ text }) => verdictNamed(text)).find(Boolean) ?? fallback;
  const pairings =
    cells.length > 0 && verdict
      ? inRow(cells, verdict)
      : [sentences, ...cells.filter(({ column }) => !FORBIDS.test(column.text)).map((cell) => cell.sentences)].flatMap(
          (own) => own.flatMap((sentence, index) => inSentence(sentence, index === 0, frames[0], verdict)),
        );
  return pairings.flatMap(expand);
}

function inSentence(
  { label, opens, body }: Sentence,
  isFirst: boolean,
  frame: Words | undefined,
  outer: Verdict | undefined,
): Pairing[] {
  if (HISTORY.test(body.text)) return [];
  const verdict = (label && verdictNamed(label.text)) ?? outer;
  const inverted = cut(body, /^(?:nor|neither) (?:may|must|can|should|shall|does|do) /i)?.after;
  const deed = inverted && cut(inverted, BARE_VERB);
  if (deed) return [{ verdict: 'forbidden', signals: deed.before, actions: deed.rest, statement: body }];
  const likewise = cut(body, /^(?:the same (?:goes|holds|is true|applies) (?:for|of|to)|likewise,?|so (?:is|are)) /i);
  if (likewise && verdict === 'forbidden')
    return [{ verdict, signals: likewise.after, actions: undefined, statement: body }];
  const arrow = cut(body, ARROW);
  if (arrow && verdict) {
    const denied = FORBIDS.test(upTo(arrow.after, /[(,;]/).text) ? 'forbidden' : verdict;
    return [{ verdict: denied, signals: arrow.before, actions: arrow.after, statement: body }];
  }
  const clauses = clausesOf(body);
  const [first] = clauses;
  const topic = label && !/^(?:allowed|forbidden|not allowed|never|\w?\d+)$/i.test(label.text) ? label : frame;
  const named = topic && namesAction(topic) ? topic : undefined;
  const isBare =
    first &&
    (!first.verb ||
      (!first.modal && !first.negated && actionKind((first.passive ? first.whole : first.predicate).text) === 'other'));
  if (isBare && verdict && (isFirst || opens)) {
    if (named || !topic || verdictNamed(topic.text) || actionKind(body.text) === 'other' || !label) {
      const signals = label && !named && topic === label ? label : first.whole;
      const bare = { verdict, signals, actions: named && actionInLabel(named), statement: body };
      return [bare, ...clauses.slice(1).flatMap((clause) => inClause(clause, signals, verdict, body))];
    }
    return [{ verdict: verdictNamed(body.text) ?? verdict, signals: topic, actions: body, statement: body }];
  }
  return clauses.flatMap((clause) => inClause(clause, named ? undefined : topic, verdict, body));
}

function namesAction({ text }: Words): boolean {
  if (verdictNamed(text)) return actionKind(text) !== 'other';
  return actionKind(text) !== 'other' && ACTION_LABEL.test(text);
}

/** "None of these may cause a reset" names the action "a reset". */
function actionInLabel(label: Words): Words {
  const verb = cut(label, /\b(?:may|must|can|shall|allowed to|permitted to)(?: not| never| ever| only)? (?!be )/i);
  return verb?.after ?? upTo(label, / (?:may|must|is|are|can) /i);
}

function inClause(clause: Clause, topic: Words | undefined, outer: Verdict | undefined, statement: Words): Pairing[] {
  const { verb, subject, rest, opener, predicate } = clause;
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
  const trailing = cut(
    rest,
    / (?:on|upon|whenever|when|after|each time|every time|in response to) (?!the wire|its own|screen)/i,
  );
  if (event) return [{ verdict, signals: event, source: subject, actions: predicate, statement }];
  if (trailing && (subject?.text.split(' ').length ?? 0) <= 3 && (!subject || /^(?:the|we)\b/i.test(subject.text))) {
    return [
      {
        verdict,
        signals: trailing.after,
        source: subject,
        actions: upTo(predicate, / (?:on|upon|whenever|when|after|each time|every time|in response to) /i),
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

const SIGNAL_COLUMN = anyOf('signals?|triggers?|triggered|events?|when|cause|caused|input|stimulus|condition|on|by');
const SOURCE_COLUMN = opening(
  '(?:trigger |signal )?(?:source|origin)|from|comes from|(?:raised|emitted|sent|produced|reported) by|sender|emitter|producer|who',
);
const ACTION_COLUMN = anyOf(
  String.raw`actions?|effects?|results?|response|outcome|behaviou?r|commands?|may|must|never|causes|does|what`,
);
const VERDICT_COLUMN = /^(?:allowed|permitted|verdict|status|rule|policy|allowed or forbidden)\??$/i;
const CONDITION_COLUMN = opening('modes?|guard|only (?:if|when)|unless|state|conditions?|limit');

function inRow(cells: readonly Cell[], outer: Verdict): Pairing[] {
  const free = new Set(
    cells.filter(({ column }) => !/^(?:#|id|no|why|reason|rationale|notes?)\b|^#/i.test(column.text)),
  );
  const take = (pattern: RegExp): Cell | undefined => {
    const cell = [...free].find(({ column }) => pattern.test(column.text));
    if (cell) free.delete(cell);
    return cell;
  };
  const source = take(SOURCE_COLUMN);
  const plainAction = take(/^actions?$/i);
  const signal = plainAction ? undefined : take(/^(?!may|must|never)(?:\w+ )?(?:signal|trigger|event)s?\b/i);
  const ruling = [...free].find(
    ({ column, words }) => VERDICT_COLUMN.test(column.text) && words.text.length < 16 && verdictNamed(words.text),
  );
  if (ruling) free.delete(ruling);
  const signals = signal ?? take(SIGNAL_COLUMN) ?? source ?? take(/^/);
  const condition = present(take(CONDITION_COLUMN)?.words);
  if (!signals || (isBlank(signals.words.text) && /\w/.test(signals.words.text))) return [];

  const base = {
    signals: present(signals.words),
    source: source === signals ? undefined : source?.words,
    condition,
    statement: signals.words,
  };
  const verdict = (ruling && verdictNamed(ruling.words.text)) ?? verdictNamed(signals.column.text) ?? outer;
  const results = plainAction
    ? [plainAction]
    : [...free].filter(
        ({ column }) =>
          ACTION_COLUMN.test(column.text) || verdictNamed(column.text) || actionKind(column.text) !== 'other',
      );
  if (results.length === 0) return [{ ...base, verdict, actions: [...free][0]?.words }];
  return results.flatMap(({ column, words }): Pairing[] => {
    const tick =
      /^(?:yes|no|never|allowed|forbidden|\W{1,2})$/i.test(words.text) && actionKind(column.text) !== 'other';
    const ticked = tick ? verdictNamed(words.text) : undefined;
    if (ticked) return [{ ...base, verdict: ticked, actions: column }];
    if (isBlank(words.text) && words.text.length < 9) return [];
    const ofColumn = /\binstead\b/i.test(column.text)
      ? 'allowed'
      : ruling
        ? verdict
        : (verdictNamed(column.text) ?? verdict);
    return split(words, /[;.] |,? but |, (?=never|not|no )/g).map((actions) => ({
      ...base,
      actions,
      verdict: FORBIDS.test(actions.text) ? 'forbidden' : ofColumn,
    }));
  });
}

function expand({ verdict, signals, actions, source, condition, statement }: Pairing): Found[] {
  const narrowed = actions && cut(actions, CONDITION);
  const whole = actions && upTo(present(narrowed?.before) ?? actions, /(?:,| \(|, and) ?(?:no|not|never|nothing)\b/i);
  const deeds = whole
    ? members(whole).filter((part, index) => index === 0 || actionKind(part.text) !== 'other')
    : [undefined];
  const causes =
    signals && !/\b(?:other than|except|but|unless|with|while|when|that|which)\b/i.test(signals.text)
      ? members(signals).filter(({ text }, index) => index === 0 || !NEGATION.test(text))
      : [signals];
  return causes.flatMap((cause) => {
    const origin = cause && cut(cause, SOURCE);
    const signal = cause && withoutArticle(cut(cause, /^(?:no|only) /i)?.after ?? cause);
    return deeds.map((action) => ({
      verdict,
      signal: present(signal),
      source: source ?? (origin && withoutArticle(upTo(origin.after, /\)/))),
      action,
      kind: action ? actionKind(action.text) : verdict === 'forbidden' ? 'bootstrap' : 'other',
      condition: condition ?? narrowed?.rest,
      statement,
    }));
  });
}
