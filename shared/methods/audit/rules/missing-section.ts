import { missingSectionRule } from '../../../checks/structure/missing-sections';

export const missingSection = missingSectionRule({
  id: 'audit/missing-section',
  kinds: ['audit'],
  summary: 'An audit report has a conflict matrix, systemic fragility, a redundancy analysis and a roadmap.',
  why: 'The matrix shows who writes what; the other three turn it into a ranking, a list of copies to remove and an order of work.',
  headings: ['Conflict Matrix', 'Systemic Fragility', 'Redundancy Analysis', 'Sovereignty Roadmap'],
  takesStandIns: true,
});
