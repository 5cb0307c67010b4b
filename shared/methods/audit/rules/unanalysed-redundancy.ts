import { listed, quote } from '../../../base/quote';
import { waiverFor } from '../../../checks/structure/hollow-sections';
import { headingSpan, writtenPassages } from '../../../core/sections';
import type { Rule } from '../../../core/types';
import { conflictsOf, copiesOf } from '../facts/conflicts';
import { finishedSection, unlessNoted } from './hollow-section';
import { report } from './sample';

const FINDS_NONE =
  /\b(?:no|nothing is) (?:\w+ )?(?:redundan|duplicat)|^no (?:variable|state|value)|\bnothing (?:\w+ ){1,3}(?:consolidat|merg|deriv)/i;

const DENIES_ALL =
  /(?:^|\. )(?:no (?:variable|state|value)s?|nothing|none) (?:is|are) (?:redundant|duplicated|(?:held|stored|kept) (?:twice|in more than one place))(?:\.|$|, (?:and|so) no)/i;
/** After such a step, the denial may tell of its result. */
const ORDERS_CURE = /(?:^|[.:;] |, )(?:then )?(?:derive|consolidate|merge|delete|remove|keep|drop)\b/i;

export const unanalysedRedundancy: Rule = {
  id: 'audit/unanalysed-redundancy',
  severity: 'warning',
  kinds: ['audit'],
  wording: unlessNoted('redundancy-analysis'),
  summary: 'The redundancy analysis covers what the matrix marks as redundant.',
  why: 'For each second copy the analysis says whether to merge it or derive it. An analysis that finds no redundancy, or takes up none of the copies, contradicts the matrix. Leaving out one of several is advice, and is fine if the roadmap takes it up.',
  example: {
    bad: report('Redundancy Analysis', 'No redundancy was found in `mixer.ts`.'),
    good: report('Redundancy Analysis', "- `volume`: keep the mixer's value and derive the other."),
  },
  *check(context) {
    const section = finishedSection(context, 'redundancy-analysis');
    const passages = writtenPassages(context, 'redundancy-analysis');
    // To name a variable while denying every copy does not take it up.
    const deniesAll =
      passages.some(({ inline, row }) => !row && DENIES_ALL.test(inline.prose)) &&
      !passages.some(({ inline }) => ORDERS_CURE.test(inline.prose));
    const skipped = copiesOf(context).filter(({ uptake }) => deniesAll || uptake !== 'named');
    if (!section || skipped.length === 0) return;
    const findsNone =
      deniesAll ||
      waiverFor(context, 'redundancy-analysis') !== undefined ||
      passages.some(({ inline }) => FINDS_NONE.test(inline.prose));
    const isVacant =
      skipped.length === copiesOf(context).length && (findsNone || skipped.every(({ uptake }) => uptake === 'no'));
    // A race that the roadmap ends need not be a copy that can go.
    const unresolved = new Set(conflictsOf(context).flatMap(({ row, uptake }) => (uptake === 'named' ? [] : row)));
    const open = skipped.flatMap(({ row }) => (isVacant || unresolved.has(row) ? row : [])).slice(0, 8);
    if (open.length === 0) return;
    yield {
      span: headingSpan(section),
      severity: isVacant ? 'warning' : 'info',
      message: `The matrix marks ${listed(open.map(({ variable }) => quote(variable)))} as redundant, and this analysis does not take that up. Say which copy to keep, merge or derive.`,
      related: open.map(({ fields }) => ({
        span: fields.redundancy ?? fields.variable,
        message: 'Marked as redundant here.',
      })),
    };
  },
};
