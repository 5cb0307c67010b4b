import { expect, it } from 'vitest';
import { missingScenarioTest } from '../../../../../shared/methods/stateful/rules/missing-scenario-test';
import { checkDiagnostics } from '../../../../support/rules';
import { phrasings, under } from '../../../../support/stateful';

const PLAN = `## Ownership Model

- The hub owns the queue.
- In solo mode the phone owns the queue.

## Cache and Reconnect

- The relay replays the queue with its session id.`;
const TESTS = [
  '- Cut the link and expect the queue once.',
  '- A queue from the previous session is refused.',
  '- Switch to solo and edit the queue.',
];

phrasings(missingScenarioTest, under('Test Plan', PLAN), {
  accepted: [
    TESTS.join('\n'),
    ['We add a song. We skip it. We add one in a tunnel and look for it afterwards.\n', ...TESTS.slice(1)].join('\n'),
    '- Reconnect: one replay.\n- Stale session: dropped.\n- Mode transition: the phone takes over.',
  ],
  reported: TESTS.map((test) => TESTS.filter((other) => other !== test).join('\n')),
});

it('asks for no scenario that the plan lacks', () => {
  const text = '## Cache and Reconnect\n\n- Nothing is replayed.\n\n## Test Plan\n\n- Smoke: listen for a minute.\n';
  expect(checkDiagnostics(missingScenarioTest, text)).toEqual([]);
});
