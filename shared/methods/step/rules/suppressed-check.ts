import type { Rule } from '../../../core/types';
import { samplePlan } from './support/samples';
import { lapseProblems } from './support/texts';

export const suppressedCheck: Rule = {
  id: 'step/suppressed-check',
  severity: 'warning',
  kinds: ['step'],
  wording: true,
  summary: 'No step silences a warning, skips a test or loosens a check.',
  why: 'A check that was made to look away proves nothing, and the method counts such a step as failed. Naming a suppression in order to ban it, search for it or remove it is fine.',
  example: {
    bad: samplePlan({ actions: '- action: Add `// eslint-disable-next-line` above the import in src/index.js' }),
    good: samplePlan({ actions: '- action: Remove the `eslint-disable` comment from src/index.js' }),
  },
  check: (context) => lapseProblems(context, 'suppression'),
};
