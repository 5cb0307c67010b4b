import type { Rule } from '../../../core/types';
import { unlessNoted } from '../facts/sections';
import { missingTest } from './support';

const TESTS = '## Test Plan\n\n- Negative: 200 heartbeats cause no second bootstrap.\n';

export const noPositiveTest: Rule = {
  id: 'stateful/no-positive-test',
  severity: 'warning',
  kinds: ['stateful'],
  wording: unlessNoted('test-plan'),
  summary: 'One test proves the intended behaviour.',
  why: 'A system that does nothing passes every negative test. A test counts if it is labelled positive or happy path, or describes ordinary use. A first test without a label is taken to be the one.',
  example: { bad: TESTS, good: `${TESTS}- Scanning an item adds it to the basket.\n` },
  check: (context) =>
    missingTest(
      context,
      'positive',
      'No test proves the intended behaviour. Add one for the ordinary path, with the result that it expects.',
    ),
};
