import type { Rule } from '../../../core/types';
import { wholePlan } from '../../../core/whole-plan';
import { straysIn } from '../facts/substance';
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
  why: 'When a large step fails it is hard to tell which action broke it, and reverting it undoes unrelated work. Six or seven actions get advice, unless two of them name nothing else in their step or the mission. The tests of a TDDAB block are not counted.',
  example: {
    bad: samplePlan({ actions: [...'abcdefgh'].map((name) => `- action: Delete src/${name}.js`).join('\n') }),
    good: samplePlan(),
  },
  *check(context) {
    for (const block of context.plan.tagged.steps) {
      const lists = partsNamed(block, 'actions');
      const count = lists.reduce((sum, { entries }) => sum + entries.length, 0);
      if (!lists[0] || count <= MAX_ACTIONS) continue;
      const step = wholePlan(context).steps.find((each) => each.block === block);
      const isMixed = step && straysIn(context, step).length > 1;
      yield {
        span: lists[0].open,
        ...(count < FAR_TOO_MANY && !isMixed && { severity: 'info' }),
        message: `This step has ${count} actions. Split it into steps of at most ${MAX_ACTIONS}, one concern each.`,
      };
    }
  },
};
