import { finishedSections, hollowSectionRule } from '../../../checks/structure/hollow-sections';
import { writtenPassages } from '../../../core/sections';
import type { PlanContext, Rule } from '../../../core/types';
import { recordsFor } from '../../../language/notation';
import { withSubject, type Vocabulary } from '../../../language/own-names';
import { termsOf } from '../../../language/terms';
import { matrixOf } from '../facts';
import { JARGON } from '../facts/naming';
import { report } from './sample';

const vocabulary = (context: PlanContext, id: string): Vocabulary => ({
  jargon: writtenPassages(context, id).some(({ inline }) => termsOf(inline.text).some((term) => JARGON.has(term)))
    ? JARGON
    : withSubject(context, JARGON),
  names: id === 'conflict-matrix' ? [] : matrixOf(context).rows.flatMap(({ names, owners }) => [...names, ...owners]),
});

export const finishedSection = finishedSections(vocabulary);

/** A rule's `wording`, if it can judge the notation of a section in any language. */
export const unlessNoted =
  (id: string) =>
  (context: PlanContext): boolean =>
    recordsFor(context, id).length === 0;

const rule = hollowSectionRule({
  id: 'audit/hollow-section',
  kinds: ['audit'],
  things: 'variables, owners or files',
  sections: ['discovery', 'conflict-matrix', 'systemic-fragility', 'redundancy-analysis', 'sovereignty-roadmap'],
  vocabulary,
  example: {
    bad: report('Systemic Fragility', 'There may be some race conditions.'),
    good: report('Systemic Fragility', 'The worst race is on `volume`.'),
  },
});

export const hollowSection: Rule = {
  ...rule,
  check(context) {
    // A matrix without a conflict leaves the later sections nothing to name.
    const { rows } = matrixOf(context);
    return rows.length > 0 && !rows.some(({ contested }) => contested) ? [] : rule.check(context);
  },
};
