import type { Rule } from '../../../core/types';
import { samplePlan } from './support/samples';
import { partsNamed } from './support/tags';

const MAX_ACTIONS = 5;
/** From here on a reviewer would send the step back. */
const FAR_TOO_MANY = 8;

export const stepSize: Rule = {
  id: 'step/step-size',
  severity: 'warning',
  kinds: ['step'],
  summary: 'A step has at most five actions.',
  why: 'When a large step fails it is hard to tell which action broke it, and reverting it undoes unrelated work. Six or seven actions get advice. The tests of a TDDAB block are not counted.',
  example: {
    bad: samplePlan({ actions: [...'abcdefgh'].map((name) => `- action: Delete src/${name}.js`).join('\n') }),
    good: samplePlan(),
  },
  *check({ plan }) {
    for (const block of plan.tagged.steps) {
      const lists = partsNamed(block, 'actions');
      const count = lists.reduce((sum, { entries }) => sum + entries.length, 0);
      if (!lists[0] || count <= MAX_ACTIONS) continue;
      yield {
        span: lists[0].open,
        ...(count < FAR_TOO_MANY && { severity: 'info' }),
        message: `This step has ${count} actions. Split it into steps of at most ${MAX_ACTIONS}, one concern each.`,
      };
    }
  },
};
