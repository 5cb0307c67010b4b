import type { Rule } from '../../../core/types';
import { countsIn, excusesIn, reservationsIn } from '../facts/wording/excuses';
import { spanIn } from '../../../base/spans';
import { quote } from '../../../base/quote';
import { samplePlan } from './support/samples';
import { promptTexts } from './support/texts';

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
  *check({ plan, dialect }) {
    for (const { role, located } of promptTexts(plan)) {
      if (role === 'test') continue;
      const { inline } = located;
      const isCriterion = role === 'criterion';
      const phrase =
        excusesIn(inline)[0] ??
        (isCriterion ? reservationsIn(inline)[0] : undefined) ??
        (isCriterion && dialect !== 'tddab' ? countsIn(inline)[0] : undefined);
      // In a TDDAB block, tests are meant to fail until its code is written.
      if (!phrase || (dialect === 'tddab' && phrase.text.includes('until'))) continue;
      const words = inline.text.slice(phrase.from, phrase.to);
      const message = `${quote(words)} lets a fault through. Each step must end with 0 errors and 0 warnings, whoever caused them.`;
      yield { span: spanIn(located, phrase), message };
    }
  },
};
