import type { Rule } from '../../../core/types';
import { orderFaults } from './order';
import { sequenced } from './sample';

export const dependsOnLater: Rule = {
  id: 'ecosystem/depends-on-later',
  severity: 'error',
  kinds: ['ecosystem'],
  summary: 'No step of the build sequence depends on a later one.',
  why: 'Whoever follows the numbers reaches a step whose prerequisite is not there yet. Only numbered lists, tables and waves count as an order.',
  example: {
    bad: sequenced('WS2 depends on WS1.', 'WS1.'),
    good: sequenced('WS1.', 'WS2 depends on WS1.'),
  },
  *check(context) {
    for (const { dependency, step } of orderFaults(context).inversions) {
      const { dependent, prerequisite } = dependency;
      yield {
        span: dependency,
        message: `${dependent.text} waits for ${prerequisite.text}, which is not built until step ${step.position}. Reorder the steps or drop the dependency.`,
        related: [{ span: step.builds[0] ?? step, message: `${prerequisite.text} is built here.` }],
      };
    }
  },
};
