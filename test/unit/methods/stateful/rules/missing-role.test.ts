import { missingRole } from '../../../../../shared/methods/stateful/rules/missing-role';
import { phrasings, table, under } from '../../../../support/stateful';

const ROLES = [
  '- Startup owner: the phone.',
  '- Steady-state owner: the hub.',
  '- Mirror-only: the watch.',
  '- Command-only: the remote.',
  '- Cache-only: the relay keeps the last bootstrap payload.',
];
const USES_ALL = '## Allowed Triggers\n\n- A mirrored status may refresh the cache.\n- A key press may send a command.';

phrasings(missingRole, under('Ownership Model', USES_ALL), {
  accepted: [
    ROLES.join('\n'),
    [...ROLES.slice(0, 4), '- Cache-only: none.'].join('\n'),
    [...ROLES.slice(0, 4), '- Cache-only: [TODO: who keeps a payload]'].join('\n'),
    'The phone seeds the queue. After that it belongs to the hub. The watch just looks on.',
    'The queue is first filled by the phone. Its one writer is then the hub.',
    table(
      'State | Seeded by | Writer | Readers | Requests from | Kept by',
      'Queue | Phone | Hub | Watch | Remote | Relay',
    ),
    ['- The matchmaker deals the hand.', ...ROLES.slice(1)].join('\n'),
    table('State | Dealer | Writer | Mirrors | Commands | Cache', 'Queue | Phone | Hub | Watch | Remote | Relay'),
    '**Who has it at power-up?** The phone.\n\n**And then?** The hub.\n\n**Who looks on?** The watch.',
    'TBD',
  ],
  reported: ROLES.map((role) => ROLES.filter((other) => other !== role).join('\n')),
});
