import { it } from 'vitest';
import { menuOfOptions } from '../../../../../shared/methods/ecosystem/rules/menu-of-options';
import { checkDiagnostics } from '../../../../support/rules';

const plan = (text) => `## Workstream A: Clock (deep)\n\n${text}\n`;

it.each([
  'Option A is NTP and Option B is server time. We choose B.',
  '- Option A: NTP (rejected)\n- Option B: server time',
  'A reply carries either a time or an error.',
  'We could use NTP or GPS, but both are blocked on site.',
  'Either a reboot or a heartbeat resets it.',
  'Alternatives considered: NTP, GPS.',
  'Add `--ntp` or `--gps` to the list of options.',
  'The locker could be offline or asleep when the code arrives.',
  'Each request might time out or be refused, and is then retried.',
  'The menu has three options: open, hold and return.',
])('accepts %j', (text) => {
  checkDiagnostics(menuOfOptions, plan(text).replace(/[«»]/g, ''));
});

it.each([
  '- «Option A»: NTP\n- Option B: server time',
  "«We could use NTP, or take the server's time».",
  '«There are three possible approaches: NTP, GPS and server time».',
  '«We can use NTP or GPS».',
  '«Either a time server or a GPS chip».',
  '«Options»:\n\n- NTP\n- GPS',
  'Recommended: a 32-bit counter.\n\nFor the source, NTP or GPS; «either would work».',
  '| «Option» | Pros |\n|-|-|\n| NTP | Standard |\n| GPS | Exact |',
  'Use NTP. «Alternatively, we could use GPS».',
])('reports %j', (text) => {
  checkDiagnostics(menuOfOptions, plan(text));
});
