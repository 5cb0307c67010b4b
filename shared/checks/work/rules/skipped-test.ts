import type { Rule } from '../../../core/types';
import { baseName } from '../../../base/paths';
import { quote } from '../../../base/quote';
import { asksForMarker, asksToSkip, expectsIgnoredTests } from '../facts/asked';
import { newMarkers, SKIPS } from '../facts/markers';
import { inWork, RUNS_IN_DIFF } from './support';

export const skippedTest: Rule = {
  id: 'work/skipped-test',
  severity: 'warning',
  kinds: 'all',
  needs: ['work'],
  summary: 'The work skips no test, unless the plan asks for it.',
  why: `A suite with a skipped test is green whatever that test would find, and \`.only\` skips all the others. A skip under a condition, such as a missing database, is passed over. In a new Rust file, \`#[ignore]\` with a reason, or under a plan that expects ignored tests, gets advice, since it also marks tests that are started in another way. ${RUNS_IN_DIFF}`,
  example: {
    bad: '- [x] Make `tests/test_total.py` pass\n',
    good: '- [x] Mark the test in `tests/test_total.py` with `@pytest.mark.skip` until the rates arrive\n',
    before: { 'tests/test_total.py': 'def test_rounds():\n    assert total() == 2\n' },
    files: { 'tests/test_total.py': '@pytest.mark.skip\ndef test_rounds():\n    assert total() == 2\n' },
  },
  *check(context) {
    const isAsked = asksForMarker(context, SKIPS);
    const created = new Set(context.work?.changes.flatMap(({ path, action }) => (action === 'create' ? path : [])));
    for (const marker of newMarkers(context.work?.changes ?? [], SKIPS)) {
      if (isAsked(marker) || asksToSkip(context, baseName(marker.file))) continue;
      const what = /\.only$|^f/.test(marker.name) ? 'the other tests' : 'a test';
      const isOptIn =
        marker.name === '#[ignore' &&
        created.has(marker.file) &&
        (marker.text.includes('=') || expectsIgnoredTests(context));
      const problem = inWork(
        context,
        marker,
        `${quote(marker.text)} skips ${what}, which the plan does not ask for. Let it run, or say in the plan why it cannot.`,
      );
      yield isOptIn ? { ...problem, severity: 'info' } : problem;
    }
  },
};
