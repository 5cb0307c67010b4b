import { RECONNECT, SEND } from './actions';
import { actionsInLabel, AGAIN, AT_ONCE, KEEPING, STORE, UPDATE, type CacheAction } from './cache-actions';
import { clausesOf, type Clause } from '../../../language/clauses';
import type { Cell } from '../../../language/entries';
import { anyOf, cut, HISTORY, NEGATION, upTo, type Words } from '../../../language/words';

/** `one-step`: said to be one action. `sends-on-update`: a cache update sends. `replays-early`: a replay needs no reconnect. */
export type Blur = 'one-step' | 'sends-on-update' | 'replays-early';

const ONE_STEP = anyOf(
  String.raw`(?:one|single|same|combined|unified) (?:\S+ )?(?:step|action|operation|function|call|routine|handler|code path|path|thing|effect|method|go)`,
  '(?:happens?|occurs?|runs?|done) together|(?<=, )all at once|doubles as(?! (?:\\S+ ){1,2}(?:buffer|source|payload|queue|log))',
  'no (?:difference|distinction)|not (?:distinguished|separated?)',
);
const ON_CHANGE = anyOf(
  String.raw`whenever|(?:every|each|any) (?:\S+ ){0,3}(?:time|change|update|status|write|refresh|tick|report|heartbeat)s?|changes|changed`,
  String.raw`cache is \w+ on (?:each|every)`,
  String.raw`(?:updating|refreshing|writing|overwriting) (?:to )?the|cache (?:update|refresh|write|change)s?|status|telemetry`,
);
const ON_TIMER = anyOf(String.raw`periodic\w*|on a timer|every (?:\S+ )?(?:seconds?|minutes?|ms|s)`);
const CACHED_PAYLOAD = /\b(?:cached|stored|saved) \w+|\bthe cache\b|\bbootstrap\b/i;
const LATER = anyOf(RECONNECT.source, 'later|next (?:connect\\w*|time)|separate\\w*|retry|retries');

const KEPT_APART = anyOf(
  '(?<!not )separate|distinct|apart|each (?:has|is|gets|with|of|in|on)|each$',
  'another|a (?:second|third)|splits?|instead of|rather than',
);
const ON_EACH_CHANGE =
  /\b(?:whenever|every time|each time|on (?:every|each|any)) (?:(?!connection|socket|link|transport|network)\S+ ){0,4}(?:chang|updat|status)/i;
const CACHE_CHANGE = anyOf(
  'cache (?:update|refresh|write|change)s?|(?:updating|refreshing|writing to|overwriting) the cache',
  String.raw`(?:cache|cached \w+) (?:changes|is (?:updated|refreshed))|(?:change|write|update)s? (?:to|of|in) the cache\w*`,
);
/** As the subject of a send. Saving a document or refreshing a page is no cache update, so the object counts. */
const STORING =
  /^(?=.{0,60}\b(?:cach\w+|snapshot|payload|stored|bootstrap)\b)(?:updating|refreshing|overwriting|rewriting|writing to|persisting|storing|saving|caching)\b(?!.{0,60}\b(?:lets|means|allows|enables|so)\b)/i;
/** What goes there does not leave the process. */
const STAYS_LOCAL = anyOf(
  String.raw`(?:on|in)?to (?:\S+ ){0,2}(?:local|stack|buffer|disk|indexeddb|\w*storage)`,
  String.raw`local (?:\w+ )?events?|the oldest \w+ out`,
);
const EACH_UPDATE = /^(?:each|every) (?:such |cache )?(?:update|overwrite|rewrite|write|refresh)$/i;
/** Describes the fault in order to rule it out. */
const CONDEMNED = anyOf(
  String.raw`would|if we|the old|the bug|(?:is|are|was) (?:\S+ ){0,3}(?:bug|blocker|mistake|defect|violation|forbidden|prohibited|banned|wrong|removed|deleted|split|ruled out)`,
);
const LEFT_OUT = /,? (?:without|rather than|instead of) \w+ing\b|,? regardless of /i;
/** Writing to an outbox before sending is one way of sending, and no cache update. */
const OUTBOX = anyOf('outbox|queued|journal|log');
/** Passing a report on to mirrors makes no loop, if the plan says that it does not return to the owner. */
const NO_WAY_BACK = /\b(?:never|not)\b.{0,30}\bback to\b/i;
/** What is sent on is the report that came in, and not the payload that it changed. */
const PASSED_ON = /^the (?:original |same |raw )?(?:report|event|status|frame|delta|op|reading|sample)s?\b/i;
const AND_THEN = anyOf('also|then|(?:each|every) time$', AT_ONCE.source);
const OWN_TRIGGER = anyOf('on(?! the wire| to)|upon|when|whenever|after|if|only|(?<!at )once|during|commands?');
/** Points back to the update of the sentence before, or to what it wrote. */
const THAT_UPDATE = anyOf(
  '^(?:this|that|doing so)|it|them',
  '(?:each|every|the|this|that) (?:update|overwrite|write|refresh|updated|new|refreshed)',
);

const transmits = ({ verb, negated, whole, rest }: Clause): boolean =>
  !negated &&
  !STAYS_LOCAL.test(rest.text) &&
  !/^zero\b|\b(?:metrics?|log line|trace)$/.test(rest.text) &&
  (verb === 'send' || verb === 'replay' || (verb === 'cause' && (SEND.test(whole.text) || AGAIN.test(whole.text))));
const stores = ({ verb, base, negated, whole }: Clause): boolean =>
  !negated &&
  (verb === 'keep' ||
    (verb === 'write' &&
      (STORE.test(whole.text) ||
        /[a-z]Cache\b/.test(whole.text) ||
        /^(?:overwrite|rewrite|refresh|replace)$/.test(base))));

function isOneStep(text: string, label: readonly CacheAction[]): boolean {
  const deeds = text.replace(/\bfrom the cache\b|\bthe (?:stored|saved|retained)\b/gi, '');
  const keeps = KEEPING.test(deeds) || UPDATE.test(deeds) || CACHE_CHANGE.test(deeds) || label.includes('cache');
  const sendings = [SEND.test(text), AGAIN.test(text)].filter(Boolean).length;
  if (!keeps || KEPT_APART.test(text)) return false;
  const oneStep = ONE_STEP.exec(text);
  // One function for each is as it should be.
  if (oneStep && ONE_STEP.test(text.slice(oneStep.index + oneStep[0].length)) && /\bthat\b/.test(text)) return false;
  if (oneStep) return (sendings > 0 || label.length > 1) && !NEGATION.test(text.slice(0, oneStep.index));
  // "On any change, refresh the cache, send it and replay it."
  return (
    sendings === 2 &&
    ON_EACH_CHANGE.test(text) &&
    !NEGATION.test(text) &&
    !RECONNECT.test(text) &&
    !/\bonly\b|;/i.test(text)
  );
}

/** "Overwrites the cache and sends it": one party does both, in that order. */
function storesThenSends(words: Words, clauses: readonly Clause[], sending: Clause): boolean {
  const storing = clauses.slice(0, clauses.indexOf(sending)).find(stores);
  if (!storing || OUTBOX.test(storing.whole.text)) return false;
  const between = words.text.slice(storing.whole.from - words.from, sending.whole.from - words.from);
  const sendsTheSame = /\b(?:it|them|this)\b/.test(sending.whole.text) || CACHED_PAYLOAD.test(sending.whole.text);
  const passesOn = PASSED_ON.test(sending.rest.text) && !/\bback\b/.test(sending.rest.text);
  return !/[;:]/.test(between) && !passesOn && (sending.subject === storing.subject || sendsTheSame);
}

/** Where a sentence stands in its section. */
export interface Standing {
  /** The actions that the nearest label, column heading or lead-in names. */
  readonly label: readonly CacheAction[];
  /** The sentence before it is about updating the cache and nothing else. */
  readonly followsUpdate: boolean;
}

/** A send that is tied to a cache update and has no trigger of its own. */
function ridesOnUpdate({ opener, subject, whole }: Clause, { label, followsUpdate }: Standing): boolean {
  const text = `${opener?.text ?? ''} ${whole.text}`.trim();
  if (STORING.test(subject?.text ?? '') && label.join() !== 'send') return true;
  if (EACH_UPDATE.test(subject?.text ?? '') && !OWN_TRIGGER.test(text) && label.join() !== 'send')
    return followsUpdate || label.join() === 'cache';
  if (!AND_THEN.test(text) || / that$|\b(?:after|before|when) /.test(subject?.text ?? '')) return false;
  if (label.join() === 'cache') return AT_ONCE.test(text) ? !/\bcommands?\b/i.test(text) : !OWN_TRIGGER.test(text);
  return label.length === 0 && followsUpdate && THAT_UPDATE.test(text) && !OWN_TRIGGER.test(text);
}

const REPORT = anyOf(String.raw`status|reports?|telemetry|heartbeats?|progress|ticks?|acks?`);

/** "status → cache + send". */
function isChainToSend(text: string): boolean {
  const [signal = '', ...steps] = text.split(/ (?:→|->|⇒) /);
  const [kept = '', sent = ''] = steps.join(' + ').split(/ (?:\+|&|and|then) /);
  const sends = SEND.exec(sent)?.index === 0 && !/\bto (?:the )?(?:mirror|view|subscriber|UI)/i.test(sent);
  return (
    sends &&
    REPORT.test(signal) &&
    STORE.test(kept) &&
    ![NEGATION, LATER, STAYS_LOCAL].some((pattern) => pattern.test(text))
  );
}

const AND_SENDS =
  /\b(?:and|also|then) (?:re-?)?(?:sends?|publish(?:es)?|push(?:es)?|broadcasts?) (?=it|to|the (?:new|updated|cached))/i;

/** A note without a subject: "put in the store and publish to the channel". */
function endsInSend(words: Words): boolean {
  const { text } = words;
  const sent = cut(words, AND_SENDS)?.after.text;
  return (
    sent !== undefined &&
    !UPDATE.test(sent.replace(/^the \w+/, '')) &&
    ![NEGATION, LATER, OWN_TRIGGER, STAYS_LOCAL].some((pattern) => pattern.test(text))
  );
}

/** "Replay: whenever the status changes". */
const isBareEarlyTrigger = (text: string): boolean =>
  ON_EACH_CHANGE.exec(text)?.index === 0 && !text.includes(',') && !NEGATION.test(text) && !RECONNECT.test(text);

export function blurIn(sentence: Words, standing: Standing): Blur | undefined {
  const words = upTo(sentence, LEFT_OUT);
  const { label } = standing;
  const { text } = words;
  if (HISTORY.test(text) || CONDEMNED.test(text)) return undefined;
  if (isOneStep(text, label)) return 'one-step';
  const clauses = clausesOf(words);
  const sending = clauses.find(transmits);
  const heading = label.join();
  if (heading !== 'replay' && isChainToSend(text)) return 'sends-on-update';
  if (!sending && heading === 'cache' && endsInSend(words)) return 'sends-on-update';
  if (!sending && heading === 'replay' && isBareEarlyTrigger(text)) return 'replays-early';
  if (!sending || NO_WAY_BACK.test(text)) return undefined;

  const cause = `${sending.opener?.text ?? ''} ${sending.subject?.text ?? ''} ${sending.whole.text}`;
  const isEarly = ON_EACH_CHANGE.test(cause) || (ON_TIMER.test(cause) && !/\b(?:after|until)\b/i.test(cause));
  if (isEarly && (sending.verb === 'replay' || heading === 'replay')) return 'replays-early';
  if (LATER.test(cause) && !/\bor\b/.test(sending.opener?.text ?? '')) return undefined;

  const isOnChange = ON_CHANGE.test(text) && heading !== 'replay' && (heading !== 'send' || /\bcache/i.test(text));
  const replaysUnasked =
    (/^re-?send$/.test(sending.base) || /\bagain$/.test(sending.rest.text)) &&
    !sending.passive &&
    heading === '' &&
    !sending.opener &&
    !OWN_TRIGGER.test(text) &&
    !LATER.test(text);
  const isSetApart = KEPT_APART.test(text) || clauses.slice(0, clauses.indexOf(sending)).some(({ negated }) => negated);
  const sends =
    CACHE_CHANGE.test(cause) ||
    (!isSetApart && ridesOnUpdate(sending, standing)) ||
    ((heading === 'cache' || isOnChange || replaysUnasked || (!heading && sending.rest.text === 'it')) &&
      storesThenSends(words, clauses, sending));
  return sends ? 'sends-on-update' : undefined;
}

/** The "yes" under "Sends?" in the row of a cache update. */
export function sendingCell(cells: readonly Cell[]): Words | undefined {
  const key = cells[0]?.words.text ?? '';
  const ticked = cells.filter(({ words }) => /^yes\b|^[✅✓✔]/i.test(words.text));
  const ticksCache = ticked.some(({ column }) => actionsInLabel(column.text).join() === 'cache');
  if (actionsInLabel(key).join() !== 'cache' && !(ticksCache && /status|telemetry|report|changed/i.test(key)))
    return undefined;
  return ticked.find(({ column }) => actionsInLabel(column.text).join() === 'send')?.words;
}
