import { vagueTrigger } from '../../../../../shared/methods/stateful/rules/vague-trigger';
import { phrasings, table, under } from '../../../../support/stateful';

phrasings(vagueTrigger, under('Allowed Triggers'), {
  accepted: [
    '- Entering party mode may send bootstrap.',
    '- Transport reconnect may replay the cached bootstrap.',
    '- A reconnect may replay the queue if needed.',
    '- Hub status updates may refresh the cache.',
    '- Authoritative status updates may refresh the cache.',
    '- `queueChanged` from the hub may refresh the cache.',
    '- Bootstrap is sent when the host starts a party.',
    '- Bootstrap: the host starting a party.',
    '- A hub status may refresh the cache. That update sends nothing.',
    '- A hub status may refresh the cache. The update is stored with its session id.',
    '- The host may send a skip command at any time by pressing Next.',
    '**From the hub:**\n\n- A status update may refresh the cache.',
    '- Hub: a status update may refresh the cache.',
    table('Signal | Source | Action', 'status | hub | refresh the cache'),
  ],
  reported: [
    '- The bootstrap may be sent whenever it makes sense.',
    '- Any change may send bootstrap.',
    '- Status updates may refresh the cache.',
    '- `onChange` may refresh the cache.',
    '- Bootstrap may be sent when needed.',
    '- Bootstrap may be sent.',
    '- Bootstrap: as appropriate.',
    '- Relevant events may trigger a repaint.',
    '- The cache is refreshed whenever something changes.',
    table('Signal | Source | Action', 'status | | refresh the cache'),
    table('Signal | Source | Action', 'status | any | refresh the cache'),
  ],
});
