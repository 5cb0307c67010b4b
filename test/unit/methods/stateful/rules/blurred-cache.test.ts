import { blurredCache } from '../../../../../shared/methods/stateful/rules/blurred-cache';
import { phrasings, table, under } from '../../../../support/stateful';

phrasings(blurredCache, under('Cache and Reconnect'), {
  accepted: [
    '- Cache update: each status overwrites the cache and sends nothing.',
    '- Cache update: each status that the hub sends overwrites the cache.',
    '- Cache update: each status overwrites the cache, which is replayed on reconnect.',
    '- Cache update: each status is stored in the cache and sent later, on reconnect.',
    '- Cache update: the hub publishes a status and the relay stores it.',
    '- Cache update: every bootstrap that is sent is also stored.',
    '- Active send: entering party mode sends bootstrap and stores it in the cache.',
    '- Active send: each change is saved to the outbox and sent immediately.',
    '- Each status updates the cache and is forwarded to the watches; it is never sent back to the hub.',
    '- Updating the cache never sends.',
    '- A cache update does not cause a send.',
    '- A cache update and a send are never the same action.',
    '- Caching, sending and replaying are three separate steps.',
    '- Replay: the cached payload is sent in a single call.',
    '- Replay: on every reconnect the relay replays the cached queue.',
    '- Replay: the relay resends the cached queue every 2 seconds after a reconnect until it is acknowledged.',
    '- Today one function updates the cache and sends it.',
    table(
      'Event | Cache | Send | Replay',
      'Hub status | overwritten | no | no',
      'Party starts | written | bootstrap is sent immediately | no',
    ),
  ],
  reported: [
    '- Whenever the cached queue changes, the relay pushes it to every watch, and that push doubles as the reconnect replay.',
    '- One function refreshes the cache and sends it.',
    '- Cache update and send are the same operation.',
    '- Cache update: each status overwrites the cache and immediately sends it to the hub.',
    '- Cache update: each status overwrites the cache. The new payload is sent at once.',
    '- Every cache refresh triggers a send.',
    '- Updating the cache also pushes the payload to the hub.',
    '- Whenever the cached payload changes, it is sent to the hub.',
    '- On every status the payload is cached and re-sent.',
    '- Cache update and send: each status is stored and sent to the hub.',
    '- Replay: the cached queue is replayed every 5 seconds.',
    '- Replay: the relay replays the cache on reconnect and whenever the status changes.',
    table('Action | Trigger | Sends?', 'Cache update | hub status | yes'),
  ],
});
