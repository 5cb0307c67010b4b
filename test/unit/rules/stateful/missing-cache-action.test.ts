import { missingCacheAction } from '../../../../shared/rules/stateful/missing-cache-action';
import { phrasings, table, under } from '../../../support/stateful';

const ACTIONS = [
  '- Cache update: each status overwrites the cached payload. Nothing is sent.',
  '- Active send: bootstrap, on entering party mode.',
  '- Replay on reconnect: the cached payload is sent once.',
];

phrasings(missingCacheAction, under('Cache and Reconnect'), {
  accepted: [
    ACTIONS.join('\n'),
    'Each status replaces the stored queue. Skips go out at once. After a reconnect the relay sends what it has.',
    'Each status replaces the snapshot. Only a party start transmits. The snapshot is replayed when the link returns.',
    '- What updates the cache: hub status.\n- What sends immediately: skips.\n- What replays on reconnect only: the queue.',
    '- Reconnect cache: refreshed by each status.\n- Live: skips are delivered directly.\n- Reconnect: the queue, once.',
    table('Event | Updates cache | Sends now | Replays', 'Hub status | yes | no | no'),
    'Not applicable: both parts live in one process.',
  ],
  reported: [
    ...ACTIONS.map((action) => ACTIONS.filter((other) => other !== action).join('\n')),
    'The library handles this.',
  ],
});
