import { hollowSectionRule } from '../../../checks/structure/hollow-sections';
import { termSet } from '../../../language/terms';
import { ownershipOf } from '../facts';

const jargon = termSet(
  'owner ownership writer trigger signal event allowed forbidden cache reconnect invariant effect dependency positive negative regression loop',
);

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
  vocabulary: (context, id) => ({
    jargon,
    names:
      id === 'ownership' ? [] : ownershipOf(context).flatMap(({ owner, domain }) => [owner.text, domain?.text ?? '']),
  }),
  example: {
    bad: '## Ownership Model\n\nEach part looks after what belongs to it.\n',
    good: '## Ownership Model\n\nThe till owns the basket.\n',
  },
});
