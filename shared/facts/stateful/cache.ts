import type { PlanContext } from '../../engine/types';
import { perContext } from '../per-context';
import { RECONNECT, REPLAY, SEND } from './actions';
import { clausesOf, type Clause } from './clauses';
import { perEntry, phraseIn, type Content } from './entries';
import { HISTORY } from './ownership-prose';
import { entriesFor } from './sections';
import type { Phrase } from './types';
import { anyOf, NEGATION, type Words } from './words';

export type CacheAction = 'cache' | 'send' | 'replay';

/** `one-step`: said to be one action. `sends-on-update`: a cache update sends. `replays-early`: a replay needs no reconnect. */
export type Blur = 'one-step' | 'sends-on-update' | 'replays-early';

const STORE = anyOf(
  String.raw`cach(?:e[sd]?|ing)|stor(?:e[sd]?|ing)|sav(?:e[sd]?|ing)|retain\w*|kept|keeps?|buffer\w*|persist\w*|outbox|record(?:s|ed)|remember\w*`,
);
/** Speaks of keeping something, and not merely of what was kept. */
const KEEPING = new RegExp(String.raw`${STORE.source}(?<!\b(?:the|its|last) (?:cached|stored|saved))`, 'i');
const UPDATE = anyOf(
  String.raw`(?:overwrit|rewrit|refresh|replac|updat|writ|stor|sav|record|persist|append|retain|remember|merg)\w*|cach(?:es|ing)|(?:is|are|and) cached`,
);
const AT_ONCE = anyOf('immediate(?:ly)?|at once|straight away|right away|goes? out|on the wire|delivered|directly');
const AGAIN = anyOf(REPLAY.source, String.raw`re-?sen(?:ds?|t|ding)|retransmi\w+|re-?publish\w*|flush\w*|drain\w*`);
const ONE_STEP = anyOf(
  String.raw`(?:one|single|same|combined|unified) (?:\S+ )?(?:step|action|operation|function|call|routine|handler|code path|path|thing|effect|method|go)`,
  'no (?:difference|distinction)|not (?:distinguished|separated?)',
);
const ON_CHANGE = anyOf(
  String.raw`whenever|(?:every|each|any) (?:\S+ ){0,3}(?:time|change|update|status|write|refresh|tick|report|heartbeat)s?|changes|changed`,
  String.raw`(?:updating|refreshing|writing|overwriting) (?:to )?the|cache (?:update|refresh|write|change)s?|status|telemetry`,
);
const ON_TIMER = anyOf(String.raw`periodic\w*|on a timer|every (?:\S+ )?(?:seconds?|minutes?|ms|s)`);
const CACHED_PAYLOAD = /\b(?:cached|stored|saved) \w+|\bthe cache\b|\bbootstrap\b/i;
const LATER = anyOf(RECONNECT.source, 'later|next (?:connect\\w*|time)|separate\\w*|retry|retries');

function actionsInLabel(text: string): CacheAction[] {
  if (text.length > 60) return [];
  const isReplay = AGAIN.test(text) || RECONNECT.test(text);
  const found: Record<CacheAction, boolean> = {
    cache: STORE.test(text) && (!isReplay || UPDATE.test(text) || /,/.test(text)),
    send: (SEND.test(text) && (!isReplay || /,| and /.test(text))) || AT_ONCE.test(text),
    replay: isReplay && (AGAIN.test(text) || !STORE.test(text)),
  };
  return (['cache', 'send', 'replay'] as const).filter((action) => found[action]);
}

function actionsInText(text: string): CacheAction[] {
  const isReconnect = RECONNECT.test(text);
  const found: Record<CacheAction, boolean> = {
    cache: (KEEPING.test(text) && !AGAIN.test(text)) || UPDATE.test(text.replace(/\b(?:stored|saved|retained)\b/gi, '')),
    send: AT_ONCE.test(text) || (SEND.test(text) && !isReconnect && !AGAIN.test(text)),
    replay: AGAIN.test(text) || isReconnect,
  };
  return (['cache', 'send', 'replay'] as const).filter((action) => found[action]);
}

const transmits = ({ verb, negated, whole }: Clause): boolean =>
  !negated &&
  (verb === 'send' || verb === 'replay' || (verb === 'cause' && (SEND.test(whole.text) || AGAIN.test(whole.text))));
const stores = ({ verb, negated, whole }: Clause): boolean =>
  !negated && (verb === 'keep' || (verb === 'write' && STORE.test(whole.text)));

function blurIn(words: Words, label: readonly CacheAction[]): Blur | undefined {
  const { text } = words;
  if (HISTORY.test(text)) return undefined;
  const named = [STORE.test(text), SEND.test(text), AGAIN.test(text)].filter(Boolean).length;
  const oneStep = ONE_STEP.exec(text);
  const isDenied =
    (oneStep && NEGATION.test(text.slice(0, oneStep.index))) ||
    /\b(?:separate|distinct|apart|each)\b/i.test(text.replace(/not separate/i, ''));
  if (oneStep && !isDenied && (named > 1 || label.length > 1) && (KEEPING.test(text) || label.includes('cache')))
    return 'one-step';

  const clauses = clausesOf(words);
  const sending = clauses.find(transmits);
  if (!sending) return undefined;
  const isUnder = (action: CacheAction): boolean => label.length === 1 && label[0] === action;
  const cause = `${sending.opener?.text ?? ''} ${sending.whole.text}`;
  if (sending.verb === 'replay' || isUnder('replay')) {
    const isEarly = (ON_TIMER.test(cause) && !/\b(?:after|until)\b/i.test(cause)) ||
      /\b(?:whenever|every time|each time|on (?:every|each|any)) (?:\S+ ){0,4}(?:chang|updat|status)/i.test(
        cause.replace(/\bconnection (?:state|status)\b.*/i, ''),
      );
    if (isEarly) return 'replays-early';
  }
  if (LATER.test(cause) && !/\bor\b/.test(sending.opener?.text ?? '')) return undefined;
  const storing = clauses.find(stores);
  const isJoined =
    storing && !/[;:]/.test(text.slice(storing.whole.from - words.from, sending.whole.from - words.from));
  const isOwnSend =
    sending.subject === storing?.subject ||
    /\b(?:it|them|this)\b/.test(sending.whole.text) ||
    CACHED_PAYLOAD.test(sending.whole.text);
  if (storing && isJoined && isOwnSend && clauses.indexOf(storing) < clauses.indexOf(sending)) {
    if (isUnder('cache') || (ON_CHANGE.test(text) && !isUnder('replay') && (!isUnder('send') || /\bcache/i.test(text)) && !/\b(?:outbox|queue[sd]?|journal|log)\b/i.test(storing.whole.text))) return 'sends-on-update';
  }
  const cacheCauses =
    /\b(?:cache (?:update|refresh|write|change)s?|(?:updating|refreshing|writing to|overwriting) the cache|(?:cache|cached \w+) (?:changes|is (?:updated|refreshed))|change (?:to|of|in) the cache\w*)\b/i;
  if (cacheCauses.test(`${cause} ${sending.subject?.text ?? ''}`)) return 'sends-on-update';
  return isUnder('cache') && AT_ONCE.test(sending.whole.text) && !/\bcommands?\b/i.test(text)
    ? 'sends-on-update'
    : undefined;
}

interface Reading {
  readonly actions: readonly CacheAction[];
  readonly blur: { readonly kind: Blur; readonly words: Words } | undefined;
}

function readingOf({ sentences, cells, frames }: Content): Reading {
  const key = cells[0]?.words;
  const parts = [
    ...sentences.map(({ label, body }) => ({ labels: [label, ...frames], body })),
    ...cells.flatMap(({ column, sentences: own }) =>
      own.map(({ body }) => ({ labels: [key, column, ...frames], body })),
    ),
  ].map(({ labels, body }) => ({
    body,
    label: labels.map((label) => actionsInLabel(label?.text ?? '')).find(({ length }) => length > 0) ?? [],
  }));
  const actions = [
    ...cells.flatMap(({ column }) => actionsInLabel(column.text)),
    ...parts.flatMap(({ body, label }) => {
      // Under "Cache update:", "nothing is sent" does not say what is.
      const clauses = clausesOf(body).filter(({ negated }) => label.length === 0 || !negated);
      const spoken = clauses.flatMap(({ opener, whole }) => actionsInText(`${opener?.text ?? ''} ${whole.text}`));
      const isReplay = label.join() === 'replay';
      return [...label, ...spoken.filter((action) => !isReplay || action !== 'send' || AT_ONCE.test(body.text))];
    }),
  ];
  const [blur] = parts.flatMap(({ body, label }) => {
    const kind = blurIn(body, label);
    return kind ? [{ kind, words: body }] : [];
  });
  return { actions, blur: blur ?? blurInColumns(cells) };
}

/** The row for the cache update answers "yes" under "Sends?". */
function blurInColumns(cells: Content['cells']): Reading['blur'] {
  const isCacheRow = actionsInLabel(cells[0]?.words.text ?? '').join() === 'cache';
  const sends = cells.find(
    ({ column, words }) => (SEND.test(column.text) || /\bwire\b/i.test(column.text)) && /^yes\b/i.test(words.text),
  );
  return isCacheRow && sends ? { kind: 'sends-on-update', words: sends.words } : undefined;
}

const read = perEntry(readingOf);

export interface CacheFacts {
  /** The actions of which the section speaks. */
  readonly actions: ReadonlySet<CacheAction>;
  readonly blurs: readonly { readonly kind: Blur; readonly phrase: Phrase }[];
}

export const cacheFactsOf: (context: PlanContext) => CacheFacts = perContext((context) => {
  const entries = entriesFor(context, 'cache-reconnect').filter((entry) => !entry.introduces);
  return {
    actions: new Set(entries.flatMap((entry) => read(entry).actions)),
    blurs: entries.flatMap((entry) => {
      const { blur } = read(entry);
      return blur ? [{ kind: blur.kind, phrase: phraseIn(entry, blur.words) }] : [];
    }),
  };
});
