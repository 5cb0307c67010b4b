import { expect, it } from 'vitest';
import { effectOnMirror } from '../../../../../shared/methods/stateful/rules/effect-on-mirror';
import { checkDiagnostics } from '../../../../support/rules';
import { phrasings, table, under } from '../../../../support/stateful';

phrasings(effectOnMirror, under('Effect Dependency Audit'), {
  accepted: [
    table('Subscription | Class', 'Join room | Depends on mirrored status; never sends the bootstrap again'),
    '- **Join effect** (mode entry only): deps are `[roomId]`. It must not depend on mirrored state.\n- **Badge effect:** deps are `[hubStatus]`.',
    '- The join callback is run on mode entry only. Mirrored levels must not be read by it.\n- Mirrored levels may be depended on by the meter observer.',
    '- The bootstrap effect depends on `roomId` only, not on `status`.',
    '- The bootstrap effect depends on `roomId` and must not depend on mirrored status.',
    '- The bootstrap effect no longer depends on `status`.',
    '- The bootstrap effect depends on `roomId` and on no mirrored state.',
    '- The bootstrap effect depends on `roomId`; `status` is removed from its dependencies.',
    '- The bootstrap effect depends on `roomId` and reads `status` through a ref.',
    '- The bootstrap effect depends on `connectionStatus`.',
    '- The bootstrap effect runs once, before any status arrives.',
    '- The bootstrap effect is independent of mirrored state.',
    '- Today the bootstrap effect depends on `status`.',
    '- The bootstrap effect depends on `status`, which is the bug. We drop that dependency.',
    '- The cache effect depends on mirrored status.',
    '- May depend on mirrored state: the bootstrap cache effect.',
    '- Mode-entry only: the status subscription, keyed on `roomId`.',
    '- Mode-entry only: the effect that subscribes to hub status.',
    '- Mode-entry only: the socket effect subscribes to hub status once.',
    '- Must not depend on mirrored state: the bootstrap effect (no `status`, no telemetry).',
    '- Must not depend on mirrored state: the bootstrap effect. Status and telemetry stay out of its dependency list.',
    '- Bootstrap effect: must not depend on status, telemetry or acks.',
    '- Risky dependencies to avoid:\n  - hub status inside the bootstrap effect',
    table('Effect | Depends on | Must not depend on', 'Bootstrap | `roomId` | `status`'),
    table('Effect | Dependencies today | Dependencies', 'Bootstrap | `status` | `roomId`'),
    table('Effect | Depends on mirrored state?', 'Bootstrap | No', 'Label | Yes'),
  ],
  reported: [
    table('Subscription | Class', 'Join room | Depends on mirrored status; sends the bootstrap again on each one'),
    '- **Join effect** (mode entry only): deps are `[roomId, hubStatus]`.',
    '- The mirrored status is read by the bootstrap effect.',
    '- The bootstrap effect depends on `roomId` and `hubStatus`.',
    '- The init effect re-runs whenever telemetry changes.',
    '- `useBootstrap` has deps `[roomId, status]`.',
    '- Mode-entry only: the join effect (deps: `roomId`, `status`).',
    '- Mode-entry only: the join effect, which depends on the mirrored queue.',
    '- The join effect runs on mode entry only. It depends on the last render ack.',
    '- May depend on mirrored state: the label and the bootstrap effect.',
    '- May depend on mirrored state: the join effect.\n- Must not depend on mirrored state: the join effect.',
    '- The join effect depends on `position`.\n- The join effect must not depend on `position`.',
    '**Mode-entry only**\n\n- `useJoin`: depends on `roomId` and `status`',
    table('Effect | Depends on', 'Bootstrap | `roomId`, mirrored queue'),
    table('Effect | Depends on mirrored state?', 'Bootstrap | Yes'),
  ],
});

it('marks the dependency', () => {
  const [finding] = checkDiagnostics(
    effectOnMirror,
    '## Effects\n\n- The init effect depends on the room and «hub telemetry».\n',
  );
  expect(finding.message).toContain('"init effect"');
});
