import { missingCacheAction } from '../../../../../shared/methods/stateful/rules/missing-cache-action';
import { phrasings, table, under } from '../../../../support/stateful';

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
    '- write: each skip\n- push: diffs, right away\n- resume: the queue, once',
    'An entry is populated on a miss. Revisions propagate on commit. A watcher that was cut off is given the map.',
    `${ACTIONS[0]}\n${ACTIONS[1]}\n- Rebind\n  - The client receives the current value`,
    '- The relay remembers the queue.\n- A replaced song is put on the air.\n- A watch that rejoins is told the queue.',
    'Not applicable: both parts live in one process.',
  ],
  reported: [
    ...ACTIONS.map((action) => ACTIONS.filter((other) => other !== action).join('\n')),
    'The library handles this.',
    'Each status replaces the stored queue. Nothing else happens. Skips go out at once.',
  ],
});
