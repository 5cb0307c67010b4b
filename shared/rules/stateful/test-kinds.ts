import type { PlanContext } from '../../engine/types';
import { headingSpan } from '../../facts/sections';
import { testsOf, type TestKind } from '../../facts/stateful';
import { finishedSection } from '../../facts/stateful/mentions';
import type { Span } from '../../plan/model';

/** The heading of a finished test plan that has no test of a kind. */
export function testPlanWithout(context: PlanContext, kind: TestKind): Span | undefined {
  const section = finishedSection(context, 'test-plan');
  return section && !testsOf(context).some(({ kinds }) => kinds.includes(kind)) ? headingSpan(section) : undefined;
}
