import type { Rule } from '../../../core/types';
import { matrixOf } from '../facts';
import { headingSpan, writtenPassages, writtenSections } from '../../../core/sections';
import { unmentioned } from '../facts/naming';
import { cue } from '../../../document/points';
import { listed, quote } from '../../../base/quote';
import { staysGeneral } from './general';
import { report } from './sample';

const findsNone = cue(/^(?:none|nothing)\b|\bno (?:\w+ )?(?:redundan|duplicat)/i);

export const unanalysedRedundancy: Rule = {
  id: 'audit/unanalysed-redundancy',
  severity: 'warning',
  kinds: ['audit'],
  wording: true,
  summary: 'The redundancy analysis covers what the matrix marks as redundant.',
  why: 'For each second copy the analysis says whether to merge it or derive it. An analysis that finds no redundancy, or speaks of it only in general terms, contradicts the matrix. Leaving out one of several is advice, and is fine if the roadmap takes it up.',
  example: {
    bad: report('Redundancy Analysis', 'No redundancy was found.'),
    good: report('Redundancy Analysis', "- `volume`: keep the mixer's value and derive the other."),
  },
  *check(context) {
    const [section] = writtenSections(context, 'redundancy-analysis');
    const passages = writtenPassages(context, 'redundancy-analysis');
    const redundant = matrixOf(context).rows.filter((row) => row.redundant && row.contested);
    const skipped = section ? unmentioned(context, redundant, passages) : [];
    if (!section || skipped.length === 0) return;
    const isVacant =
      skipped.length === redundant.length &&
      passages.every(({ inline }) => inline.code.length === 0) &&
      (passages.some(({ inline }) => findsNone(inline)) || passages.every(({ inline }) => staysGeneral(inline)));
    // A race that the roadmap ends need not be a copy that can go.
    const open = isVacant ? skipped : unmentioned(context, skipped, writtenPassages(context, 'sovereignty-roadmap'));
    if (open.length === 0) return;
    yield {
      span: headingSpan(section),
      severity: isVacant ? 'warning' : 'info',
      message: `The matrix marks ${listed(open.slice(0, 8).map(({ variable }) => quote(variable)))} as redundant, and this analysis does not take that up. Say which copy to keep, merge or derive.`,
      related: open
        .slice(0, 8)
        .map(({ fields }) => ({ span: fields.redundancy ?? fields.variable, message: 'Marked as redundant here.' })),
    };
  },
};
