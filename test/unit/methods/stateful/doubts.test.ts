import fs from 'node:fs';
import { expect, it } from 'vitest';
import { answersWith } from '../../../support/answers';

const SOUND = fs.readFileSync('examples/plans/stateful-sound.md', 'utf8').replaceAll('\r\n', '\n');
const added = (title, line) => answersWith('stateful', SOUND, title, line);

it.each([
  ['Key Changes', 'On each status report, call `sendBootstrap()`.', 'forbidden-trigger'],
  ['Allowed Triggers', 'Status report from the kitchen screen → `sendBootstrap()`', 'forbidden-trigger'],
  ['Allowed Triggers', 'A heartbeat from the pickup board may call `resetTicketQueue`.', 'forbidden-trigger'],
  ['Key Changes', 'Add `screenStatus` to the dependencies of the bootstrap effect.', 'effects-audited'],
  ['Key Changes', "Add `screenStatus` to the bootstrap effect's dependency array.", 'effects-audited'],
  ['Key Changes', 'Make the bootstrap effect depend on the mirrored status.', 'effects-audited'],
  ['Key Changes', 'Have the pickup board write its sorted ticket queue back to the screen.', 'single-writer'],
  ['Effect Dependency Audit', '`useLink`: sends the bootstrap; deps `[socket, screenStatus]`.', 'effects-audited'],
  ['Test Plan', 'Feed in 50 status reports; each of them triggers a bootstrap.', 'forbidden-trigger'],
  ['Test Plan', 'Run a service: a bootstrap is sent for every status report.', 'forbidden-trigger'],
  ['Cache and Reconnect Behavior', 'One routine saves the queue and sends it.', 'cache-apart-from-send'],
  [
    'Cache and Reconnect Behavior',
    'The link stores the queue and then pushes the refreshed queue so they never differ.',
    'cache-apart-from-send',
  ],
  ['Assumptions', 'Everything works as expected.', 'assumptions'],
])('reports under %s: %j', (title, line, id) => {
  expect(added(title, line)[id].verdict).toBe('not-met');
});

it.each([
  ['Key Changes', 'Wire the heartbeat handler to `resetQueue`, for safety.', 'forbidden-trigger'],
  ['Key Changes', 'Bootstrap again after every tenth status report, to stay in step.', 'forbidden-trigger'],
  ['Allowed Triggers', 'Bootstrap ← status report from the kitchen screen', 'forbidden-trigger'],
  ['Cache and Reconnect Behavior', 'status → update cache → send', 'cache-apart-from-send'],
  ['Cache and Reconnect Behavior', 'status → cache + send', 'cache-apart-from-send'],
  ['Cache and Reconnect Behavior', 'A bumped ticket returns to the screen with the replay.', 'invariants'],
  ['Key Changes', 'Give the pickup board a `setQueue` call for collected orders.', 'single-writer'],
  ['Key Changes', 'The pickup board prunes collected orders from the ticket queue itself.', 'single-writer'],
  ['Ownership Model', 'The bump bar also removes tickets from the ticket queue directly.', 'single-writer'],
  ['Key Changes', 'Re-run the bootstrap effect whenever a heartbeat is late.', 'effects-audited'],
  ['Key Changes', 'The bootstrap effect gets `screenStatus` as a further dependency.', 'effects-audited'],
  ['Effect Dependency Audit', '`useLink`: restarts the link; deps `[socket, screenStatus]`.', 'effects-audited'],
  ['Test Plan', 'After 50 status reports, the till sends a bootstrap.', 'loop-test'],
  ['Cache and Reconnect Behavior', 'The cached queue also goes out every minute.', 'cache-apart-from-send'],
  ['Ownership Model', 'Steady-state owner of the prices: to be confirmed.', 'single-writer'],
])('asks about what stands under %s: %j', (title, line, id) => {
  expect(added(title, line)[id]).toMatchObject({ verdict: 'judge', notes: [expect.stringMatching(/^Line \d+ says/)] });
});

it.each([
  ['Key Changes', 'Stop sending bootstrap on each status report.'],
  ['Key Changes', 'Add a test that a heartbeat never resets the ticket queue.'],
  ['Key Changes', 'Add `screenStatus` to the dependencies of the cache effect.'],
  ['Key Changes', 'Add `service.id` to the dependencies of the bootstrap effect.'],
  ['Key Changes', 'The kitchen screen updates the ticket queue on a bump.'],
  ['Key Changes', 'The pickup board shows the ticket queue in two columns.'],
  ['Allowed Triggers', 'A status report from the kitchen screen may call `updateBootstrapCache()`.'],
  ['Effect Dependency Audit', 'Join effect: runs once, with no dependency on mirrored status.'],
  ['Effect Dependency Audit', 'The join effect runs on mount without depending on the screen status.'],
  ['Effect Dependency Audit', 'Bootstrap effect: no dependency on mirrored status.'],
  ['Effect Dependency Audit', 'The bootstrap effect has no dependency on telemetry.'],
  ['Effect Dependency Audit', 'The bootstrap effect is mode-entry only, not keyed on status.'],
  ['Effect Dependency Audit', 'The bootstrap effect runs at mode entry, free of any dependency on status.'],
  ['Test Plan', 'Send a bootstrap, then 50 status reports; each of them refreshes the cache.'],
  ['Test Plan', 'The suite fails if a status report triggers a bootstrap.'],
  ['Assumptions', 'A site has one kitchen screen.'],
])('leaves every question met with, under %s: %j', (title, line) => {
  const open = Object.values(added(title, line)).filter(({ verdict }) => verdict !== 'met');
  expect(open.map(({ id }) => id)).toEqual(['oriented']);
});

it.each([
  ['Key Changes', 'Put `screenStatus` in a ref, outside the dependencies of the bootstrap effect.'],
  ['Key Changes', 'Add a lint rule against `screenStatus` in the dependencies of the bootstrap effect.'],
  ['Allowed Triggers', 'A heartbeat from the pickup board may call `clearTimeout()`.'],
  ['Effect Dependency Audit', 'The bootstrap effect has zero dependencies on mirrored status.'],
  ['Ownership Model', 'Owner: any change goes through the till.'],
])('has no finding under %s: %j', (title, line) => {
  expect(Object.values(added(title, line)).flatMap(({ obstacles }) => obstacles)).toEqual([]);
});

it.each(['None.', 'Clocks are within a second of each other.'])('has no warning for the assumption %j', (line) => {
  expect(added('Assumptions', line).assumptions.verdict).toBe('unread');
});

it.each([
  ['not-met', 'Kitchen screen and every handheld'],
  ['not-met', 'To be settled'],
  ['judge', 'Kitchen screen or as the manager sees fit'],
  ['met', 'Kitchen screen (and nobody else)'],
  ['met', 'Kitchen screen, every second'],
  ['met', 'Kitchen screen only'],
  ['met', '`KitchenScreen` in `src/screen.js`'],
])('has the single writer %s with the cell %j', (verdict, cell) => {
  const text = SOUND.replace('| Till | Kitchen screen | Pickup', `| Till | ${cell} | Pickup`);
  expect(answersWith('stateful', text)['single-writer'].verdict).toBe(verdict);
});

it('finds a second writer in a mode that is named more briefly', () => {
  const text =
    '## Ownership Model\n\n- Once the match is live, only the desk writes the score.\n- During the match the tablet sets the score too, rounding down.\n';
  expect(answersWith('stateful', text)['single-writer'].obstacles).toContainEqual(
    expect.objectContaining({ rule: 'stateful/two-owners', severity: 'warning' }),
  );
});

it('reads bold labels on lines that run together', () => {
  const lines = [
    '**Cache update.** A report is written to the snapshot.',
    '**Active send.** Bumps are transmitted immediately.',
    '**Replay.** The snapshot goes out on reconnect only.',
  ];
  const text = SOUND.replace(/(?<=Reconnect Behavior\n\n)[^#]*/, `${lines.join('\n')}\n\n`);
  expect(answersWith('stateful', text)['cache-apart-from-send'].verdict).toBe('met');
});
