import { quote } from '../../../base/quote';
import { headingSpan, writtenSections } from '../../../core/sections';
import type { Rule } from '../../../core/types';
import { unlistedOf } from '../facts/mentions';
import { report } from './sample';

export const unlistedVariable: Rule = {
  id: 'audit/unlisted-variable',
  severity: 'warning',
  kinds: ['audit'],
  summary: 'Every variable that the report discusses has a row in the matrix.',
  why: 'The matrix is the list from which the rest of the report is checked. A variable without a row has no recorded owner or risk. It counts as discussed if it is put to the three tests, or is what a sentence of the findings is about: its subject, or that which is raced for, owned or copied. One such sentence that speaks of no conflict brings advice. Names that only the roadmap brings in, such as an intent id, need no row.',
  example: {
    bad: report('Systemic Fragility', 'The worst race is on `muted`.'),
    good: report('Systemic Fragility', 'The worst race is on `volume`.'),
  },
  *check(context) {
    const [section] = writtenSections(context, 'conflict-matrix');
    if (!section) return;
    for (const { name, span, isSure } of unlistedOf(context))
      yield {
        span: headingSpan(section),
        severity: isSure ? 'warning' : 'info',
        message: `The report discusses ${quote(name)}, but the matrix has no row for it. Add one, with its owner and risk.`,
        related: [{ span, message: 'It is discussed here.' }],
      };
  },
};
