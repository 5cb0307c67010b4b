import { missingSectionRule } from '../../../checks/structure/missing-sections';

export const missingSection = missingSectionRule({
  id: 'stateful/missing-section',
  kinds: ['stateful'],
  summary: 'A stateful plan has every section of one of the two outlines.',
  why: 'Each section answers a question that is otherwise settled by accident in the code. The plan may open with Goal and Scope, or with Summary and then add Key Changes and Assumptions. The effect audit is required once the plan speaks of effects, subscriptions or observers.',
  headings: [
    'Goal and Scope',
    'Ownership Model',
    'Allowed Triggers',
    'Forbidden Triggers',
    'Cache and Reconnect Behavior',
    'Invariants',
    'Test Plan',
  ],
});
