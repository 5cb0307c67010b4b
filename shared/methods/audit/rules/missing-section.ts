import type { Rule } from '../../../core/types';
import { missingOrUnreadSections } from '../../../checks/structure/unread-sections';

const HEADINGS = ['Conflict Matrix', 'Systemic Fragility', 'Redundancy Analysis', 'Sovereignty Roadmap'];
const outline = (headings: readonly string[]): string => headings.map((heading) => `## ${heading}\n`).join('');

export const missingSection: Rule = {
  id: 'audit/missing-section',
  severity: 'error',
  kinds: ['audit'],
  summary: 'An audit report has a conflict matrix, systemic fragility, a redundancy analysis and a roadmap.',
  why: `The matrix shows who writes what; the other three turn it into a ranking, a list of copies to remove and an order of work.

A heading is recognised at any level and through numbering, letter case, emphasis, a tail and common synonyms. Add your own names under \`headings\` in \`.planwarden.json\`. An unknown heading at the section's place, or a line with its name for a label, makes this advice.`,
  example: { bad: outline(HEADINGS.slice(0, -1)), good: outline(HEADINGS) },
  check: missingOrUnreadSections,
};
