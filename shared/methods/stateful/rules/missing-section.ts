import type { Rule } from '../../../core/types';
import { missingSections } from '../../../checks/structure/missing-sections';

const HEADINGS = [
  'Goal and Scope',
  'Ownership Model',
  'Allowed Triggers',
  'Forbidden Triggers',
  'Cache and Reconnect Behavior',
  'Invariants',
  'Test Plan',
];
const outline = (headings: readonly string[]): string => headings.map((heading) => `## ${heading}\n`).join('');

export const missingSection: Rule = {
  id: 'stateful/missing-section',
  severity: 'error',
  kinds: ['stateful'],
  summary: 'A stateful plan has every section of one of the two outlines.',
  why: `Each section answers a question that is otherwise settled by accident in the code. The plan may open with Goal and Scope, or with Summary and then add Key Changes and Assumptions. The effect audit is required once the plan speaks of effects, subscriptions or observers.

A heading is recognised at any level and through numbering, letter case, emphasis, a tail and common synonyms. Add your own names under \`headings\` in \`.planwarden.json\`.`,
  example: { bad: outline(HEADINGS.slice(0, -1)), good: outline(HEADINGS) },
  check: missingSections,
};
