import { expect, it } from 'vitest';
import { triggerConflict } from '../../../../../shared/methods/stateful/rules/trigger-conflict';
import { checkDiagnostics } from '../../../../support/rules';
import { phrasings, table } from '../../../../support/stateful';

const plan = ([allowed, forbidden]) =>
  `## Ownership Model\n\n- The hub owns the queue.\n- The watch mirrors it.\n\n## Allowed Triggers\n\n${allowed}\n\n## Forbidden Triggers\n\n${forbidden}\n`;
const BAN = '- Hub status updates must not send bootstrap.';

phrasings(triggerConflict, (pair) => plan(pair.split(' // ')), {
  accepted: [
    ['- A hub status may refresh the cached baseline.', '- A hub status never produces a baseline.'],
    ['- Hub status updates may refresh the cached bootstrap.', BAN],
    ['- Hub status updates may refresh reconnect cache inputs but must not send bootstrap immediately.', BAN],
    ['- Hub status updates may update the bootstrap payload in the cache.', BAN],
    ['- Hub status updates may refresh the bootstrap payload.', BAN],
    ['- Hub status updates may refresh the cache, never the bootstrap.', BAN],
    ['- Watch status updates may send bootstrap.', BAN],
    ['- A reconnect may replay the cached bootstrap.', '- A reconnect must not send a fresh bootstrap.'],
    ['- A reconnect may send the cached bootstrap.', '- A reconnect must not rebuild the bootstrap.'],
    ['- A reconnect may send the cached bootstrap.', '- A reconnect must not reinitialize the hub.'],
    ['- Entering party mode may send bootstrap.', '- Entering solo mode must not send bootstrap.'],
    ['- Entering party mode may send bootstrap.', '- Re-entering party mode must not send bootstrap.'],
    ['- Entering party mode may send bootstrap.', '- Entering party mode must not send a second bootstrap.'],
    ['- Entering party mode may send bootstrap.', '- Entering party mode must not send bootstrap twice.'],
    ['- Entering party mode may send bootstrap.', '- Anything other than entering party mode must not send bootstrap.'],
    ['- A key press may send a command.', '- A key press must not send a command while offline.'],
    ['- A key press may send a command.', '- A key press must not send bootstrap.'],
    ['- A key press may reset the volume.', '- A key press must not reset the queue.'],
    ['- A reconnect may replay the queue.', '- A reconnect with a stale session must not replay the queue.'],
    ['- A reconnect may replay the queue.', '- A reconnect must not replay commands.'],
    ['- A reconnect may replay the cached queue.', '- A reconnect must not replay a stale queue.'],
    ['- Hub status may refresh the cache.', '- Hub status'],
    [
      '- Hub status may refresh the cache.',
      table('Signal | Must not | May instead', 'Hub status | send bootstrap | refresh the cache'),
    ],
    ['- Hub status may refresh the cache.', '- Hub status must not send bootstrap; it only refreshes the cache.'],
    ['- Hub status may refresh the cache.', '- Hub status refreshes the cache and must not send bootstrap.'],
    ['- Hub status may refresh the cache.', '- Hub status must not do anything but refresh the cache.'],
  ].map((pair) => pair.join(' // ')),
  reported: [
    ['- Hub status updates may send bootstrap.', BAN],
    ['- A status message from the hub can re-send the bootstrap.', BAN],
    ['- Bootstrap is sent on every hub status update.', BAN],
    ['- When a hub status update arrives, the phone sends bootstrap.', BAN],
    ['- Hub status → bootstrap', BAN],
    ['- **Bootstrap:** entering party mode, or a hub status update.', BAN],
    ['Bootstrap may be caused by:\n\n- entering party mode\n- a hub status update', BAN],
    ['- Hub status updates may refresh the cache and send bootstrap.', BAN],
    ['- Hub status updates may send a fresh bootstrap to the speaker.', BAN],
    [table('Action | Trigger | Source', 'Bootstrap | status update | hub'), BAN],
    [table('Signal | Bootstrap | Cache refresh', 'Hub status | yes | yes'), BAN],
    [
      '- Window focus may send bootstrap.',
      'None of these may cause a bootstrap or a reset:\n\n- telemetry\n- window focus',
    ],
    ['- Window focus may send bootstrap.', '- Bootstrap must never be triggered by telemetry or window focus.'],
    ['- Window focus may reset the queue.', '- Window focus'],
    ['- Window focus may send bootstrap.', 'None of the following may cause a bootstrap: telemetry, window focus.'],
    ['- A render ack may reset the queue.', '- Render acknowledgements never reset the queue.'],
    ['- A change to the cached payload may cause a send.', '- Cached payload changes must not trigger a send.'],
    ['- Window focus may reinitialize the link.', table('Signal | Must not', 'Window focus | reinitialise the link')],
  ].map((pair) => pair.join(' // ')),
});

it('shows both ends', () => {
  const [finding] = checkDiagnostics(triggerConflict, plan(['- «Hub status may send bootstrap».', BAN]));
  expect(finding.related).toMatchObject([{ line: 12 }]);
});

phrasings(triggerConflict, (text) => text, {
  accepted: [],
  reported: [
    '## Allowed Triggers\n\n- **AT-1** A GPS fix may reset the route.\n\n## Forbidden Triggers\n\n- **FT-1** GPS fixes must not reset the route.\n',
    '## Allowed Triggers\n\n- A stock report may send `PAIR` (bootstrap).\n\n## Forbidden Triggers\n\n- A stock report must not send `PAIR`.\n',
  ],
});

it.each(['Source and signal | May cause', 'Source | May trigger', 'Source / signal | Can cause'])(
  'takes what a signal may cause for the action: %s',
  (header) => {
    const allowed = `| ${header} |\n|-|-|\n«| Hub status updates | Cache refresh, repaint, bootstrap |»`;
    checkDiagnostics(triggerConflict, plan([allowed, BAN]));
  },
);
