import { expect, it } from 'vitest';
import { twoOwners } from '../../../../../shared/methods/stateful/rules/two-owners';
import { checkDiagnostics } from '../../../../support/rules';
import { phrasings, table, under } from '../../../../support/stateful';

const HUB = '- The hub owns the play queue.\n';

phrasings(twoOwners, under('Ownership Model'), {
  accepted: [
    `${HUB}- The phone owns the volume.`,
    `${HUB}- The hub process is the only writer of the play queue.`,
    `${HUB}- The phone owns the play queue until the hub has started.`,
    `${HUB}- At startup the phone owns the play queue.`,
    `${HUB}- Startup owner: the phone writes the play queue once.`,
    `${HUB}- **Offline:** the phone owns the play queue.`,
    `${HUB}- **Party:** the phone owns the play queue.`,
    `${HUB}- Without a hub, the phone owns the play queue.`,
    `${HUB}- Guest mode is different. The phone owns the play queue.`,
    `${HUB}- Guest mode has no hub, so the phone owns the play queue.`,
    `${HUB}- If the hub is unreachable, the phone owns the play queue.`,
    `${HUB}- The phone owns the play queue (guest mode only).`,
    `${HUB}- The phone owns its draft play queue.`,
    `${HUB}- The phone owns the local copy of the play queue.`,
    `${HUB}- The phone owns the play queue view.`,
    `${HUB}- The phone never writes the play queue.`,
    `${HUB}- Neither the phone nor the watch writes the play queue.`,
    `${HUB}- The phone may ask the hub to change the play queue.`,
    `${HUB}- The phone changes the play queue only by sending commands.`,
    `${HUB}- The phone updates the play queue from each status.`,
    `${HUB}- Today the phone writes the play queue too.`,
    `${HUB}- No other process may write the play queue.`,
    `${HUB}- Only commands from the phone change the play queue.`,
    `${HUB}- Users edit the play queue through the phone.`,
    `${HUB}- Ownership of the play queue never moves to the phone.`,
    '- The hub owns the queue and the phone owns the volume.',
    '- The hub and the phone own the queue and the volume respectively.',
    '- The search and ranking service owns the index.',
    '### Party mode\n\nThe hub owns the queue in steady state.\n\n### Solo mode\n\nThe phone owns the queue in steady state.',
    '- Each phone owns its cursor.\n- The hub owns its cursor.',
    '- The queue is owned by the hub and mirrored by the phone.',
    '- The queue is written by the hub, not the phone.',
    '- The queue is written by the hub in party mode and by the phone in solo mode.',
    '- Steady-state owner: the hub for the queue, the phone for the volume.',
    '- Steady-state owner: the hub (queue), the phone (volume).',
    '- Queue owner: the hub, a small daemon.',
    '### Party mode\n\n- The hub owns the queue.\n\n### Solo mode\n\n- The phone owns the queue.',
    'The hub owns:\n\n- the queue\n- the position\n\nThe phone owns:\n\n- the volume',
    table('State | Mode | Owner', 'Queue | party | Hub', 'Queue | solo | Phone'),
    table('State | Owner', 'Queue (party) | Hub', 'Queue (solo) | Phone'),
    table('State | Owner', 'Queue | Hub (party), phone (solo)'),
    table('State | Owner', 'Queue | Hub; phone in solo mode'),
    table('State | Owner', 'Retry queue | Hub', 'Queue | Phone'),
    table('State | Owner', 'Queue | Hub, `src/hub/queue.ts`'),
    table('State | Owner today | Owner', 'Queue | Hub and phone | Hub'),
    table('State | Online writer | Offline writer', 'Queue | Hub | Phone'),
    table('State | Writer (party mode) | Writer (solo mode)', 'Queue | Hub | Phone'),
    table('State | Startup owner | Steady-state owner', 'Queue | Phone | Hub'),
    table(
      'Party | Role | State',
      'Hub | Steady-state owner | Queue',
      'Phone | Startup owner | Queue',
      'Watch | Mirror | Queue',
    ),
    table('Role | Who', 'Startup owner | Phone', 'Steady-state owner | Hub', 'Mirror-only | Watch, car'),
  ],
  reported: [
    `${HUB}- The phone owns the play queue.`,
    `${HUB}- The phone also writes the queue.`,
    `${HUB}- The phone is the source of truth for \`playQueue\`.`,
    `${HUB}- The play queue belongs to the phone.`,
    `${HUB}- The play queue is also updated by the phone.`,
    `${HUB}- In steady state the phone is authoritative for the play queue.`,
    `${HUB}- The phone corrects the play queue whenever it drifts.`,
    `${HUB}- The phone may also write to the play queue directly.`,
    `${HUB}- Steady-state owner of the play queue: the phone.`,
    '- The hub and the phone both own the queue.',
    'Control passes to the hub, which is the only party allowed to write the queue. The phone keeps writing the queue.',
    '- The queue is owned by the hub or the phone.',
    '- The hub and the phone share ownership of the queue.',
    '- Steady-state owner: the hub and the phone both write the queue.',
    '- **Hub**: owns the queue.\n- **Phone**: owns the volume and the queue.',
    '- In party mode the hub owns the queue.\n- The phone owns the queue while in party mode.',
    '- The hub owns the queue once party mode is active.\n- In party mode the phone also writes the queue.',
    '- The hub owns steady-state playback once party mode is active.\n- The phone also owns playback in steady state.',
    'The hub owns:\n\n- the queue\n\nThe phone owns:\n\n- the volume\n- the queue',
    table('State | Single writer', 'Queue | Hub + phone'),
    table('State | Mode | Owner', 'Queue | party | Hub', 'Queue | party | Phone'),
    table('Component | Owns | Mirrors', 'Hub | queue | volume', 'Phone | volume, queue | none'),
    table('Party | Role | State', 'Hub | Steady-state owner | Queue', 'Phone | Steady-state owner | Queue'),
  ],
});

it('shows both writers', () => {
  const [finding] = checkDiagnostics(twoOwners, `## Ownership Model\n\n${HUB}- «The phone owns the play queue».\n`);
  expect(finding.related).toMatchObject([{ line: 3, column: 7, endColumn: 10 }]);
});

phrasings(twoOwners, under('Ownership Model'), {
  accepted: [table('State | Owner', 'Basket | [TODO: choose one writer; the code has A and B]')],
  reported: [],
});
