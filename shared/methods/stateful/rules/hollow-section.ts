import { hollowSectionRule } from '../../../checks/structure/hollow-sections';
import { vocabulary } from './support';

export const hollowSection = hollowSectionRule({
  id: 'stateful/hollow-section',
  kinds: ['stateful'],
  things: 'state, parties or signals',
  sections: [
    'summary',
    'goal-scope',
    'ownership',
    'allowed-triggers',
    'forbidden-triggers',
    'cache-reconnect',
    'effect-audit',
    'key-changes',
    'positive-invariants',
    'negative-invariants',
    'test-plan',
  ],
  vocabulary,
  example: {
    bad: '## Ownership Model\n\nEach part looks after what belongs to it.\n',
    good: '## Ownership Model\n\nThe till owns the basket.\n',
  },
});
