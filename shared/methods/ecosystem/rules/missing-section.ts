import type { Rule } from '../../../core/types';
import { missingOrUnreadSections } from '../../../checks/structure/unread-sections';

const HEADINGS = [
  'Context',
  'Verified facts',
  'Workstreams',
  'Cross-cutting concerns',
  'Definition of done',
  'Build sequence',
  'Verification',
  'Risks',
];
const outline = (headings: readonly string[]): string => headings.map((heading) => `## ${heading}\n`).join('');

export const missingSection: Rule = {
  id: 'ecosystem/missing-section',
  severity: 'error',
  kinds: ['ecosystem'],
  summary: 'An ecosystem plan has all eight sections.',
  why: `A plan across repositories is approved once and carried out by many hands. What it leaves out, each of them decides differently.

A heading is recognised at any level and through numbering, letter case, emphasis, a tail and common synonyms. Add your own names under \`headings\` in \`.planwarden.json\`. An unknown heading at the section's place, or a line with its name for a label, makes this advice.`,
  example: { bad: outline(HEADINGS.slice(0, -1)), good: outline(HEADINGS) },
  check: missingOrUnreadSections,
};
