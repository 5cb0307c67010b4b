import type { Rule } from '../../../core/types';
import { missingTest } from './test-kinds';

const TESTS = '## Test Plan\n\n- Negative: 200 heartbeats cause no second bootstrap.\n';

export const noPositiveTest: Rule = {
  id: 'stateful/no-positive-test',
  severity: 'warning',
  kinds: ['stateful'],
  wording: true,
  summary: 'One test proves the intended behaviour.',
  why: 'A system that does nothing passes every negative test. A test counts if it is labelled positive or happy path, or describes ordinary use. The finding is advice where the first test has no label and might be the one.',
  example: { bad: TESTS, good: `${TESTS}- Scanning an item adds it to the basket.\n` },
  *check(context) {
    const lack = missingTest(
      context,
      'positive',
      'No test proves the intended behaviour. Add one for the ordinary path, with the result that it expects.',
    );
    if (lack) yield lack;
  },
};
