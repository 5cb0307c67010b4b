import type { Problem, Rule } from '../../../core/types';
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
  check(context) {
    const excuses = lapseProblems(context, 'excuse');
    const isApart = ({ span: { start } }: Problem): boolean =>
      excuses.every(({ span }) => Math.abs(span.start - start) >= SAME_ADMISSION);
    return [...excuses, ...lapseProblems(context, 'breakage').filter(isApart)];
  },
};
