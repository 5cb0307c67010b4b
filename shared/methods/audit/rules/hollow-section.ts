import { hollowSection as findHollow, hollowSectionRule } from '../../../checks/structure/hollow-sections';
import { writtenSections } from '../../../core/sections';
import type { PlanContext, Rule } from '../../../core/types';
import { textAt } from '../../../base/spans';
import type { Section } from '../../../document/model';
import { inEnglish } from '../../../language/english';
import { recordsFor } from '../../../language/notation';
import type { Vocabulary } from '../../../language/own-names';
import { matrixOf } from '../facts';
import { JARGON } from '../facts/naming';
import { report } from './sample';

const vocabulary = (context: PlanContext, id: string): Vocabulary => ({
  jargon: JARGON,
  names: id === 'conflict-matrix' ? [] : matrixOf(context).rows.flatMap(({ names, owners }) => [...names, ...owners]),
});

/** The section in which to report that something is left unsaid. Other rules report one that is hollow or has a placeholder. */
export function finishedSection(context: PlanContext, id: string): Section | undefined {
  const [section] = writtenSections(context, id);
  if (!section || textAt(context.plan, section).includes('[TODO: ')) return undefined;
  return inEnglish(context) && findHollow(context, id, () => vocabulary(context, id)) ? undefined : section;
}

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
