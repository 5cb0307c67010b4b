import type { Rule } from '../../../core/types';
import { missingTest } from './test-kinds';

const TESTS = '## Test Plan\n\n- Positive: signing in sends one bootstrap.\n';

export const noLoopTest: Rule = {
  id: 'stateful/no-loop-test',
  severity: 'warning',
  kinds: ['stateful'],
  wording: true,
  summary: 'One test proves that no loop, echo or second start-up can happen.',
  why: 'Only a test that feeds reports back and counts what goes out keeps a forbidden trigger from returning. A test counts if it names a loop or an echo, or asserts that nothing more is sent, reset or started. Refusing bad input or a stale session is another matter. The finding is advice where a test that the rule cannot place might be the one.',
  example: { bad: TESTS, good: `${TESTS}- After 200 heartbeats, no further bootstrap has been sent.\n` },
  *check(context) {
    const lack = missingTest(
      context,
      'no-loop',
      'No test proves that a loop, echo or second start-up cannot happen. Add one that fires a forbidden trigger many times and asserts that nothing is sent.',
    );
    if (lack) yield lack;
  },
};
