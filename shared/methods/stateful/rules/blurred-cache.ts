import type { Rule } from '../../../core/types';
import { cacheFactsOf } from '../facts/cache';
import type { Blur } from '../facts/cache-blur';
import { unlessNoted } from '../facts/sections';
import { sureness } from './support';

const MESSAGES: Readonly<Record<Blur, string>> = {
  'one-step':
    'This makes one action of updating the cache and sending. Say apart what updates the cache, what is sent at once, and what is replayed on reconnect.',
  'sends-on-update':
    'Here a cache update also sends. Let it change the cache only, and give the send a trigger of its own.',
  'replays-early': 'This replays the cached payload without a reconnect. Replay on reconnect only.',
};
const plan = (update: string): string =>
  `## Cache and Reconnect\n\n- Cache update: each till status overwrites the cached basket${update}.\n`;

export const blurredCache: Rule = {
  id: 'stateful/blurred-cache',
  severity: 'warning',
  kinds: ['stateful'],
  wording: unlessNoted('cache-reconnect'),
  summary: 'Updating the cache, sending and replaying are three separate actions.',
  why: 'If a cache update sends, every report from the owner goes back to it as a new start. The rule reports a sentence that makes one step of them, a cache update that also sends, and a replay on a change or a timer. Keeping a copy of what has just been sent is fine.',
  example: { bad: plan(' and sends it to the till'), good: plan(' and sends nothing') },
  *check(context) {
    for (const blur of cacheFactsOf(context).blurs)
      yield { span: blur.phrase, ...sureness(blur), message: MESSAGES[blur.kind] };
  },
};
