import { isAsserted } from '../../../language/assertions';
import { clausesOf, type Clause } from '../../../language/clauses';
import { anyOf, HISTORY, NEGATION, upTo, type Words } from '../../../language/words';
import { AGAIN, AT_ONCE, RECONNECT, SEND, STORE, UPDATE, type CacheAction } from './actions';

/** `one-step`: said to be one action. `sends-on-update`: a cache update sends. `replays-early`: a replay needs no reconnect. */
export type Blur = 'one-step' | 'sends-on-update' | 'replays-early';

const ONE_STEP = anyOf(
  String.raw`(?:one|single|same|combined) (?:\S+ )?(?:step|action|operation|function|routine|method|procedure|call|handler|path|thing|effect|go)|together|no (?:difference|distinction)`,
);
export const KEPT_APART = anyOf(
  'separate|distinct|apart|another|a (?:second|third)|splits?|instead of|rather than|blocker|bug|mistake',
);
/** A change of the cache, as the cause of something. */
const CACHE_CHANGE = anyOf(
  String.raw`cache (?:update|refresh|write|change)s?|(?:updating|refreshing|overwriting|(?:change|write|update)s? (?:to|of|in)) the cache\w*`,
  String.raw`(?:cache|cached \w+) (?:changes|is (?:updated|refreshed))|(?:each|every|that|this) (?:such )?(?:save|overwrite|rewrite|write|refresh)`,
);
const EARLY =
  /\b(?:whenever|(?:every|each|any) time|on (?:every|each|any)|^every) (?:(?!connection|socket|link|transport|network)\S+ ){0,4}(?:chang|updat|status)|\b(?:periodic|on a timer|every \S+ (?:second|minute|ms))/i;
export const LATER = anyOf(RECONNECT.source, String.raw`later|next|late|retry|retries|after|until`);
const OWN_TRIGGER = anyOf('on(?! the wire| to)|upon|when|if|only|(?<!at )once|during|commands?');
/** The payload again, and not some other message. */
const THE_SAME = anyOf(
  String.raw`it|them|that copy|cached?|retained|stored|saved|bootstrap|snapshot|payload|the (?:new|fresh|updated|refreshed|changed)|each update`,
);
/** What is sent on is the report that came in, and not the payload that it changed. */
const PASSED_ON =
  /^(?:the|an?) (?:\S+ )?(?:report|event|status|frame|delta|op|reading|sample|ack)s?\b(?!.{0,40} back)/i;
const STAYS_LOCAL = anyOf(
  String.raw`local|\w*storage|stack|buffer|disk|metrics?|zero|oldest|mirrors?|views?|subscribers?`,
);

const transmits = (clause: Clause): boolean =>
  isAsserted(clause) &&
  !STAYS_LOCAL.test(clause.rest.text) &&
  (clause.verb === 'send' || clause.verb === 'replay' || (clause.verb === 'cause' && SEND.test(clause.rest.text)));
/** Writing to an outbox before sending is one way of sending, and no cache update. */
const stores = ({ verb, negated, whole }: Clause): boolean =>
  !negated && (verb === 'keep' || verb === 'write') && !/\b(?:outbox|queued|journal|log)\b/i.test(whole.text);

/** Leaves out a tail whose negation does not deny the deed. */
export const deedIn = (sentence: Words): Words =>
  upTo(sentence, /,? (?:without \w+ing|regardless of|\w+ or not|so (?:\S+ ){1,4}(?:never|not|cannot))\b/i);

/** `label` is what the nearest label names. `followsUpdate`: the sentence before is about updating the cache and nothing else. */
export function blurIn(sentence: Words, label: readonly CacheAction[], followsUpdate: boolean): Blur | undefined {
  const words = deedIn(sentence);
  const { text } = words;
  const heading = label.join();
  if (HISTORY.test(text) || KEPT_APART.test(text) || /\b(?:never|not)\b.{0,30}\bback to\b/i.test(text))
    return undefined;
  const keeps =
    label.includes('update') ||
    (heading !== 'replay' && (UPDATE.test(text) || STORE.test(text.replace(/\b(?:from|reads) the \w+/g, ''))));
  const sends = label.length > 1 || SEND.test(text) || AGAIN.test(text);
  if (keeps && sends && !NEGATION.test(text) && text.split(ONE_STEP).length === 2) return 'one-step';
  if (heading === 'replay' && EARLY.test(text) && !NEGATION.test(text) && !/\b(?:after|until)\b/.test(text))
    return 'replays-early';

  const clauses = clausesOf(words);
  const sending = clauses.find(transmits);
  if (!sending) return undefined;
  const cause = `${sending.opener?.text ?? ''} ${sending.whole.text}`.trim();
  if (sending.verb === 'replay' && EARLY.test(cause) && !LATER.test(cause)) return 'replays-early';
  if (CACHE_CHANGE.test(sending.opener?.text ?? '')) return 'sends-on-update';
  if (heading === 'replay' || (LATER.test(cause) && !/\bor\b/.test(cause))) return undefined;
  if (CACHE_CHANGE.test(`${cause} ${sending.subject?.text ?? ''}`)) return 'sends-on-update';
  if (heading === 'send') return undefined;

  // What is sent has no trigger of its own, so it rides on the update.
  const storing = clauses.slice(0, clauses.indexOf(sending)).findLast(stores);
  const isSame =
    THE_SAME.test(sending.whole.text) ||
    sending.verb === 'replay' ||
    (sending.passive && sending.subject === storing?.subject);
  const isUntriggered = !OWN_TRIGGER.test(sending.rest.text) || EARLY.test(cause) || / as /.test(cause);
  const isJoined =
    storing !== undefined && !/[;:]/.test(text.slice(storing.whole.from - words.from, sending.whole.from - words.from));
  const isThen = /\b(?:also|then|each time)\b/.test(text) || AT_ONCE.test(text);
  if (!isUntriggered || sending.subject?.text.endsWith(' that')) return undefined;
  // Both may follow from one event that is no report: "saves it when service opens and sends it".
  const occasion = (storing?.condition ?? storing?.opener)?.text;
  if (occasion && heading === '' && !/\b(?:chang|status|report|telemetry|each|every|any)/i.test(occasion))
    return undefined;
  const ridesAlong = isJoined
    ? isSame || (heading === 'update' && sending.subject === storing.subject && !PASSED_ON.test(sending.rest.text))
    : isThen && !sending.opener && (heading === 'update' || (followsUpdate && isSame)) && !/\bcommand/i.test(text);
  return ridesAlong ? 'sends-on-update' : undefined;
}
