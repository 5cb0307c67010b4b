import type { PlanContext, Problem } from '../../engine/types';
import { headingSpan } from '../../facts/sections';
import { testsOf, type TestFact, type TestKind } from '../../facts/stateful';
import { finishedSection } from '../../facts/stateful/mentions';
import { anyOf, NEGATION } from '../../facts/stateful/words';
import { textAt, within } from '../../plan/spans';

const CALLED_POSITIVE = anyOf('positive|happy');
const MAY_DENY = anyOf(
  NEGATION.source,
  String.raw`count\w*|still|only|same|stays?|remains?|once|single|stable|settles?|\d{2,}`,
);

/** A test that fits no other kind is taken for positive. After the first, it may be any kind in words that we do not know. */
function mayBe(tests: readonly TestFact[], kind: TestKind): boolean {
  const unplaced = tests.filter(({ kinds }) => kinds.join() === 'positive').slice(1);
  return unplaced.some(({ text }) => !CALLED_POSITIVE.test(text) && (kind !== 'no-loop' || MAY_DENY.test(text)));
}

/** Where and how surely to report that a finished test plan has no test of a kind. */
export function missingTest(context: PlanContext, kind: TestKind): Pick<Problem, 'span' | 'severity'> | undefined {
  const tests = testsOf(context);
  const section = tests.some(({ kinds }) => kinds.includes(kind)) ? undefined : finishedSection(context, 'test-plan');
  if (!section) return undefined;
  const isListedInCode = within(context.plan.code, section).some(({ body }) =>
    /\b(?:it|test)\(|\bdef test_|\bfn |\bfunc Test/.test(textAt(context.plan, body)),
  );
  return { span: headingSpan(section), severity: isListedInCode || mayBe(tests, kind) ? 'info' : 'warning' };
}
