import { insertSections } from '../../../checks/structure/insert-sections';
import { headingSpan, sectionsFor, titleSpan } from '../../../core/sections';
import type { Rule } from '../../../core/types';
import { isUnfinished } from '../facts/mentions';
import { advisorReviewOf, waivedReviewOf } from '../facts/review';

export const noAdvisorReview: Rule = {
  id: 'ecosystem/no-advisor-review',
  severity: 'warning',
  kinds: ['ecosystem'],
  wording: true,
  summary: 'The plan records an independent review.',
  why: 'A reader who comes to the plan fresh finds the step that its author has stopped seeing. A section of its own or a sentence anywhere will do. A review that is not recorded yet gets advice. One that is skipped, done by the author or left without effect gets a warning.',
  example: {
    bad: '# Plan: locker clocks\n\n## Advisor review\n\nSkipped to save time.\n',
    good: '# Plan: locker clocks\n\n## Advisor review\n\nThe reviewer found the missing firmware rollout. It is now step 3.\n',
  },
  *check(context) {
    const waiver = waivedReviewOf(context);
    const [section] = sectionsFor(context, 'advisor-review');
    const specs = context.method.outline.filter(({ id }) => id === 'advisor-review');
    if (waiver)
      yield {
        span: waiver,
        message:
          'The plan does without an independent review. Have somebody read it afresh, and fold in what they find.',
      };
    else if (!advisorReviewOf(context) && !(section && isUnfinished(context, section)))
      yield {
        span: section ? headingSpan(section) : titleSpan(context.plan),
        severity: 'info',
        message: 'No advisor review is recorded. Have somebody read the plan afresh, and note what they found.',
        fixes: section ? [] : [insertSections(context, specs)],
      };
  },
};
