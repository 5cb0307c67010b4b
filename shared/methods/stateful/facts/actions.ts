import { isAsserted, spacedOut } from '../../../language/assertions';
import type { Clause } from '../../../language/clauses';
import { anyOf } from '../../../language/words';
import type { ActionKind } from './types';

export const CACHE_ACTIONS = ['update', 'send', 'replay'] as const;
export type CacheAction = (typeof CACHE_ACTIONS)[number];

export const BOOTSTRAP = anyOf(
  String.raw`(?:re-?)?(?:bootstrap\w*|init(?:iali[sz]\w+)?|seed(?:s|ed|ing)?|hydrat\w+|provision(?:s|ed|ing)?(?! (?:stat|progress)))|start[- ]?up|restart\w*|handshake|set-?up`,
  String.raw`(?:initial|first|full) (?:snapshot|sync|load|state|payload)`,
);
export const RESET = anyOf(
  String.raw`reset\w*|wipe\w*|clear(?:s|ed|ing)?|tear\w* down|teardown|re-?(?:creat|buil|mount|load)\w+`,
);
export const REPLAY = anyOf(
  String.raw`replay\w*|redeliver\w*|re-?sen(?:ds?|t|ding) (?:of )?(?:the |its )?(?:cached|stored|saved|last)`,
);
export const CACHE = anyOf(
  String.raw`cach(?:e[sd]?|ing)|(?:stored|saved|retained|kept|held) (?:copy|payload|snapshot|\w+)`,
);
export const SEND = anyOf(
  String.raw`(?:re-?)?(?:sen(?:ds?|t|ding)|transmi\w+)|emit\w*|push\w*|publish\w*|broadcast\w*|post(?:s|ed)?|dispatch\w*|forward(?:s|ed)?|upload\w*`,
);
export const RECOVERY = anyOf(String.raw`recover\w*|re-?(?:paint|draw|render|sync)\w*|restor\w+|recompos\w+`);
export const RECONNECT = anyOf(
  String.raw`re-?connect\w*|re-?open\w*|re-?establish\w*|re-?join\w*|re-?attach\w*|resum\w+|(?:comes?|coming|is|came) back|back (?:up|online)|restored|returns`,
);
export const STORE = anyOf(
  String.raw`cach(?:e[sd]?|ing)|stor(?:e[sd]?|ing)|sav(?:e[sd]?|ing)|retain\w*|kept|keeps?|buffer\w*|persist\w*`,
);
export const AT_ONCE = anyOf(
  'immediate(?:ly)?|(?<!all )at once|(?:straight|right) away|goes? out|on the wire|directly|as soon as|live(?!\\w| [a-z])',
);
export const AGAIN = anyOf(
  REPLAY.source,
  String.raw`re-?sen(?:ds?|t|ding)|retransmi\w+|re-?publish\w*|sen[dt]s?(?: \S+){0,3} again|flush\w*|drain\w*`,
);
export const UPDATE = anyOf(
  String.raw`refresh\w*|updat\w+|overwrit\w+|writ\w+|replac\w+|(?<!the )(?:stor|sav)(?:e[sd]?|ing)|^cache[sd]?`,
);
/** Beside a bootstrap, speaks of its payload and not of sending it. */
const PREPARES = /^(?!.{0,80}(?:\band\b|[,+/]))(?:.{0,80}\b(?:cached|next|later|future) |.{0,80} (?:cache|refresh)$)/i;
const COMMAND = anyOf('commands?');

/** A call is read as words: `sendBootstrap()`, but not `clearTimeout()`. Order matters: "replay the cached bootstrap" is a replay, and "refresh the cached bootstrap" is a cache update. */
export function actionKind(written: string): ActionKind {
  const text = written.replace(/(?<=[a-z])Cache\b.*/, ' cache').replace(/\b(?!clear)\w+(?=\()/g, spacedOut);
  if (REPLAY.test(text)) return 'replay';
  if (CACHE.test(text) && UPDATE.test(text) && !SEND.test(text)) return 'cache';
  if (/^(?:only )?(?:refresh|updat|overwrit)\w* /i.test(text) && BOOTSTRAP.test(text) && !SEND.test(text))
    return 'cache';
  if (BOOTSTRAP.test(text) && PREPARES.test(text) && !SEND.test(text) && !/\bfrom\b/i.test(text)) return 'cache';
  if (SEND.test(text) && /\b(?:cached|stored|retained) /i.test(text)) return 'replay';
  if (COMMAND.test(text)) return 'send';
  if (BOOTSTRAP.test(text)) return 'bootstrap';
  if (RESET.test(text)) return 'reset';
  if (SEND.test(text)) return 'send';
  if (RECOVERY.test(text)) return 'recovery';
  return CACHE.test(text) ? 'cache' : 'other';
}

export const restarts = (kind: ActionKind): boolean => kind === 'bootstrap' || kind === 'reset';

/** "Bootstraps the worker", "sends a new seed", "a bootstrap is sent". */
export function startsOver(clause: Clause): boolean {
  const { verb, base, passive, subject, object, whole } = clause;
  const deed = verb === 'send' || verb === 'cause' ? (passive ? subject : object)?.text : base;
  return isAsserted(clause) && !CACHE.test(whole.text) && actionKind(deed ?? '') === 'bootstrap';
}
