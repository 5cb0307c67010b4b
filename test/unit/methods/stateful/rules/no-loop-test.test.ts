import { noLoopTest } from '../../../../../shared/methods/stateful/rules/no-loop-test';
import { phrasings } from '../../../../support/stateful';

const POSITIVE = '- Positive: starting a party sends exactly one bootstrap.\n';

phrasings(noLoopTest, (text) => `## Test Plan\n\n${POSITIVE}${text}\n`, {
  accepted: [
    '- Must not loop: status updates for a minute.',
    '- Emit 100 reports; `expect(init).toHaveBeenCalledTimes(1)`.',
    '- Covers N1.',
    '- Negative: 300 reports leave the outbox at its opening size.',
    '- A thousand taps later, the queue is what it was.',
    '- Play a ramp → FIFO length 0',
    '- The token rotates; endpoint hit ×1',
    '- Leave it for an hour; the log has one full fetch.',
    '\n```gherkin\nScenario: quiet hub\n```',
    '- An edit is not echoed to its author.',
    '- After a burst of telemetry the bootstrap count is still 1.',
    '- Fire 40 acks; the send spy has been called once.',
    '- Status updates never cause a reset.',
    '- Negative: the outbox stays empty while the hub reports.',
    '- Negative path: hub reports are ignored by the bootstrap effect.',
    '- Regression: `expect(send).toHaveBeenCalledTimes(1)` after 20 reports.',
    '- Guard: the test fails if a second bootstrap appears.',
    '- Stale status reports do not cause a second bootstrap.',
    '- Mirrored status in party mode: zero bootstraps.',
    '- Replay 100 recorded status frames and assert zero sends.',
  ],
  reported: [
    '',
    '- Negative: a malformed payload is rejected.',
    '- Stale session: an old bootstrap is not applied.',
    '- Reconnect: the queue is replayed once and nothing new is built.',
    '- Status updates refresh the cache.',
    '- Smoke: play for 30 minutes with no glitch.',
  ],
});
