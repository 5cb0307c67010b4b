import { hollowSectionRule } from '../../../checks/structure/hollow-sections';
import { sectionsFor } from '../../../core/sections';
import type { Rule } from '../../../core/types';
import type { Passage } from '../../../document/model';
import { uncommonTerms } from '../../../language/statements';
import { isBlank } from '../../../language/words';
import { passagesFor, vocabulary } from './support';

const rule = hollowSectionRule({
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
    'assumptions',
  ],
  vocabulary,
  example: {
    bad: '## Ownership Model\n\nEach part looks after what belongs to it.\n',
    good: '## Ownership Model\n\nThe till owns the basket.\n',
  },
});

export const hollowSection: Rule = {
  ...rule,
  check(context) {
    // An assumption is often about something outside the plan, so any uncommon word will do, and so will "None".
    const isFair = ({ inline }: Passage): boolean => isBlank(inline.text) || uncommonTerms(inline.text).length > 0;
    const [assumptions] = passagesFor(context, 'assumptions').some(isFair) ? sectionsFor(context, 'assumptions') : [];
    return [...rule.check(context)].filter(({ span }) => span.start !== assumptions?.heading?.start);
  },
};
