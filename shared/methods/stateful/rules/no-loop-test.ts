import type { Rule } from '../../../core/types';
import { unlessNoted } from '../facts/sections';
import { missingTest } from './support';

const TESTS = '## Test Plan\n\n- Positive: signing in sends one bootstrap.\n';

export const noLoopTest: Rule = {
  id: 'stateful/no-loop-test',
  severity: 'warning',
  kinds: ['stateful'],
  wording: unlessNoted('test-plan'),
  summary: 'One test proves that no loop, echo or second start-up can happen.',
  why: 'Only a test that feeds reports back and counts what goes out keeps a forbidden trigger from returning. A test counts if it names a loop or an echo, or asserts that nothing more happens after a forbidden signal. Refusing bad input or a stale session is another matter. The rule speaks only where every test has another label or plainly asserts something else.',
  example: { bad: TESTS, good: `${TESTS}- After 200 heartbeats, no further bootstrap has been sent.\n` },
  check: (context) =>
    missingTest(
      context,
      'no-loop',
      'No test proves that a loop, echo or second start-up cannot happen. Add one that fires a forbidden trigger many times and asserts that nothing is sent.',
    ),
};
