import type { Rule } from '../../../core/types';
import { samplePlan } from './support/samples';
import { lapseProblems } from './support/texts';

export const earlierDiscussion: Rule = {
  id: 'step/earlier-discussion',
  severity: 'warning',
  kinds: ['step'],
  wording: true,
  summary: 'No step relies on a conversation that its executor never saw.',
  why: 'Each step may run in a fresh context that holds the mission and that block alone. What was "agreed earlier" has to be written down. A pointer to the mission or to a file is fine.',
  example: {
    bad: samplePlan({ actions: '- action: Delete the routes we discussed from src/routes.js' }),
    good: samplePlan({ actions: '- action: Delete the two `/fax` routes from src/routes.js' }),
  },
  check: (context) => lapseProblems(context, 'reliance'),
};
