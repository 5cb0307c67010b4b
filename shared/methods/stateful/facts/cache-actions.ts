import { RECONNECT, REPLAY, SEND } from './actions';
import { anyOf } from '../../../language/words';

export type CacheAction = 'cache' | 'send' | 'replay';

export const ALL_ACTIONS: readonly CacheAction[] = ['cache', 'send', 'replay'];

export const STORE = anyOf(
  String.raw`cach(?:e[sd]?|ing)|stor(?:e[sd]?|ing)|sav(?:e[sd]?|ing)|retain\w*|kept|keeps?|buffer\w*|persist\w*|outbox|record(?:s|ed)|remember\w*`,
);
/** Speaks of keeping something, and not merely of what was kept. */
export const KEEPING = new RegExp(String.raw`${STORE.source}(?<!\b(?:the|its|last) (?:cached|stored|saved))`, 'i');
export const UPDATE = anyOf(
  String.raw`(?:overwrit|rewrit|refresh|replac|updat|writ|stor|sav|record|persist|append|retain|remember|merg)\w*|cach(?:es|ing)|(?:is|are|and) cached`,
);
export const AT_ONCE = anyOf(
  'immediate(?:ly)?|at once|straight away|right away|goes? out|on the wire|delivered|directly',
);
export const AGAIN = anyOf(
  REPLAY.source,
  String.raw`re-?sen(?:ds?|t|ding)|retransmi\w+|re-?publish\w*|flush\w*|drain\w*`,
);

/** Words that often stand for an action, but too often for something else to count as it. */
const HINTS: Record<CacheAction, RegExp> = {
  cache: anyOf(
    String.raw`writ\w+|holds?|held|puts?|sets?|snapshott\w+|checkpoint\w*|stash\w*|memoi[sz]\w+|fill\w*|populat\w+|upsert\w*|bump\w*|(?:reconnect|replay) (?:payload|snapshot)$`,
  ),
  send: anyOf(
    String.raw`as soon as|the moment|instant\w*|live|now|real[- ]time|eager\w*|synchronous\w*|without (?:delay|waiting)|straight|travels?|propagat\w+|stream\w*|fan\w*[- ]out|as (?:it|they) \w+|notif\w+`,
    String.raw`commands?|bypass\w*|to the socket`,
  ),
  replay: anyOf(
    String.raw`again|catch\w*[- ]up|backfill\w*|late|missed|outage|drop(?:out|s|ped)?|wak\w+|(?:on|after|upon) (?:\S+ ){0,2}connect\w*|re-?(?:b[io]u?nd|subscri|sync|start|load|launch|appear|gain|cover|fetch|dial|regist|hydrat|spawn|boot|issu)\w*`,
    String.raw`re-[a-z]+|crash\w*|return\w*|\w*reachable|joiners?|connects|(?:new|fresh) (?:socket|connection)|on (?:open|hello)`,
    String.raw`sends the (?:cached|stored|saved)|(?:cached|stored|saved) \w+ is sent`,
  ),
};

export function hintsInText(text: string): CacheAction[] {
  return ALL_ACTIONS.filter((action) => HINTS[action].test(text));
}

export function actionsInLabel(label: string): CacheAction[] {
  if (label.length > 60) return [];
  if (/^(?:update|refresh|write)$/i.test(label)) return ['cache'];
  const text = label.replace(/(?<=[a-z])(?=[A-Z])|_/g, ' ');
  const isReplay = AGAIN.test(text) || RECONNECT.test(text);
  const found: Record<CacheAction, boolean> = {
    cache: STORE.test(text) && (!isReplay || UPDATE.test(text) || /,/.test(text)),
    send: (SEND.test(text) && (!isReplay || /,| and /.test(text))) || AT_ONCE.test(text) || /\bnetwork\??$/i.test(text),
    replay: isReplay && (AGAIN.test(text) || !STORE.test(text)),
  };
  return ALL_ACTIONS.filter((action) => found[action]);
}

export function actionsInText(text: string): CacheAction[] {
  const isReconnect = RECONNECT.test(text);
  const found: Record<CacheAction, boolean> = {
    cache:
      (KEEPING.test(text) && !AGAIN.test(text)) || UPDATE.test(text.replace(/\b(?:stored|saved|retained)\b/gi, '')),
    send: AT_ONCE.test(text) || (SEND.test(text) && !isReconnect && !AGAIN.test(text)),
    replay: AGAIN.test(text) || isReconnect,
  };
  return ALL_ACTIONS.filter((action) => found[action]);
}
