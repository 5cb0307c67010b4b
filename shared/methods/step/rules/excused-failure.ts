import type { Rule } from '../../../core/types';
import { samplePlan } from './support/samples';
import { lapseProblems } from './support/texts';

/** An excuse and a breakage this close are one admission. */
const SAME_ADMISSION = 100;

export const excusedFailure: Rule = {
  id: 'step/excused-failure',
  severity: 'warning',
  kinds: ['step'],
  wording: true,
  summary: 'The checks are clean after every step, with no exemption for old faults and no "until later".',
  why: 'The bar is a state, not a difference: "no new warnings" lets every old one stand, and a step that leaves the build broken cannot be committed or reverted alone. Saying that pre-existing faults are no excuse is fine.',
  example: {
    bad: samplePlan({ success: '- [ ] `npm test` passes apart from the pre-existing failures' }),
    good: samplePlan(),
  },
  *check(context) {
    const excuses = [
      ...lapseProblems(
        context,
        'excuse',
        'lets a fault through. Each step must end with 0 errors and 0 warnings, whoever caused them.',
      ),
    ];
    yield* excuses;
    for (const problem of lapseProblems(
      context,
      'breakage',
      'leaves the system broken. Each step must be safe to commit: reorder or merge the steps.',
    ))
      if (!excuses.some(({ span }) => Math.abs(span.start - problem.span.start) < SAME_ADMISSION)) yield problem;
  },
};
