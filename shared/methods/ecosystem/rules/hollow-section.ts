import {
  finishedSections,
  hollowSection as firstHollow,
  hollowSectionRule,
} from '../../../checks/structure/hollow-sections';
import { sectionsFor, writtenPassages } from '../../../core/sections';
import type { PlanContext, Rule } from '../../../core/types';
import type { Section } from '../../../document/model';
import { inEnglish } from '../../../language/english';
import type { Vocabulary } from '../../../language/own-names';
import { uncommonTerms } from '../../../language/statements';
import { termSet } from '../../../language/terms';
import { buildSequenceOf, workstreamsOf } from '../facts';
import { planWideSections } from '../facts/mentions';
import { checkOf } from '../facts/verification';
import { deniedRisks } from './no-risks';

/** The method's own terms, and those of running any project. */
const jargon =
  termSet(`ecosystem map mapped workstream repository repo cross cutting invariant proof sequence verification
  lesson locked deep depth roadmap mitigate unforeseen monitor groundwork foundation polish wrap
  unit integration regression cutover gate production live stage qa manual rollout roll release ship launch testing
  agreed stakeholder leadership kickoff timeline deadline delay slip escalate resource constraint capacity complexity
  unknown surprise dependency coordinate collaborate evolve regular regularly closely history background repeat fall
  security reliability maintainability scalability observability compliance everywhere`);

/** What has been read from a section is among the plan's names, wherever else it stands. */
function namesFor(context: PlanContext, id: string): string[] {
  if (id === 'workstreams') return [];
  const names = workstreamsOf(context).map(({ name }) => name);
  if (id === 'build-sequence') return [...names, ...buildSequenceOf(context).references.map(({ text }) => text)];
  if (id === 'verification') return [...names, checkOf(context, 'loop').given?.text ?? ''];
  if (id !== 'risks') return names;
  // A risk often lies outside all that the plan names.
  const risks = writtenPassages(context, id).map(({ inline }) => inline.text);
  const isParticular = (text: string): boolean =>
    uncommonTerms(text).filter((term) => !jargon.has(term)).length > (text.includes('?') ? 0 : 1);
  return [...names, ...risks.filter(isParticular)];
}

export const vocabulary = (context: PlanContext, id: string): Vocabulary => ({ jargon, names: namesFor(context, id) });

/** The rules about a hollow section's content keep quiet, since its one finding says it all. */
export const isHollow = (context: PlanContext, id: string): boolean =>
  inEnglish(context) && firstHollow(context, id, () => vocabulary(context, id)) !== undefined;

const finished = finishedSections(vocabulary);

/** As `finishedSections` has it, but the plan's own section rather than a workstream's. */
export const finishedSection = (context: PlanContext, id: string): Section | undefined =>
  finished(context, id) && planWideSections(context, id)[0];

const rule = hollowSectionRule({
  id: 'ecosystem/hollow-section',
  kinds: ['ecosystem'],
  things: 'components, workstreams, files or commands',
  sections: [
    'context',
    'ecosystem-map',
    'verified-facts',
    'workstreams',
    'cross-cutting',
    'definition-of-done',
    'build-sequence',
    'verification',
    'risks',
  ],
  vocabulary,
  example: {
    bad: '## Build Sequence\n\nWe do the main work in a sensible order.\n',
    good: '## Build Sequence\n\n1. WS1, since it breaks nothing.\n',
  },
});

export const hollowSection: Rule = {
  ...rule,
  check(context) {
    const denied = deniedRisks(context) && sectionsFor(context, 'risks')[0]?.heading;
    return [...rule.check(context)].filter(({ span }) => span !== denied);
  },
};
