import type { PlanContext, Problem } from '../../engine/types';
import { headingSpan } from '../../facts/sections';
import { testsOf, type TestFact, type TestKind } from '../../facts/stateful';
import { finishedSection } from '../../facts/stateful/mentions';
import { anyOf, NEGATION } from '../../facts/stateful/words';
import { textAt, within } from '../../plan/spans';
import { absence } from '../absence';

/** Test functions, scenarios, or a list that is too long to be the commands that run them. */
const TESTS_IN_CODE = /\b(?:it|test)\(|\btest_|\bfn |\bfunc Test|\bScenario\b|\S\r?\n.+\r?\n.+\r?\n./;
const CALLED_POSITIVE = anyOf('positive|happy');
/** A test against loops asserts a quantity, an absence or a lack of change. */
const MAY_DENY = anyOf(
  NEGATION.source,
  String.raw`count\w*|still|only|same|stays?|remains?|once|one|single|stable|settles?`,
  String.raw`(?<![a-z]-)\d+|x\d+|zero|twice|empty|idle|unchanged|silent|quiet|flat|constant|without|stops?|absent|alone|left|hundreds?|thousands?|dozens?|many|repeated\w*|as before|it was`,
);

/** A test that fits no other kind is taken for positive. After the first, it may be any kind in words that we do not know. */
function mayBe(tests: readonly TestFact[], kind: TestKind): boolean {
  // The test of the intended path comes first, if it comes without a label.
  const candidates = kind === 'positive' ? tests.slice(0, 1) : tests;
  if (candidates.some(({ possible }) => possible.includes(kind))) return true;
  const unplaced = tests.flatMap(({ ordinary }) => ordinary).slice(1);
  return unplaced.some((text) => !CALLED_POSITIVE.test(text) && (kind !== 'no-loop' || MAY_DENY.test(text)));
}

/** The finding, if a finished test plan has no test of a kind. */
export function missingTest(context: PlanContext, kind: TestKind, message: string): Problem | undefined {
  const tests = testsOf(context);
  const section = tests.some(({ kinds }) => kinds.includes(kind)) ? undefined : finishedSection(context, 'test-plan');
  if (!section) return undefined;
  const isListedInCode = within(context.plan.code, section).some(({ body }) =>
    TESTS_IN_CODE.test(textAt(context.plan, body)),
  );
  return { span: headingSpan(section), ...absence(!isListedInCode && !mayBe(tests, kind), message) };
}
