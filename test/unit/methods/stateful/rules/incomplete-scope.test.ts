import { incompleteScope } from '../../../../../shared/methods/stateful/rules/incomplete-scope';
import { phrasings, under } from '../../../../support/stateful';

const GOAL = 'The queue stops jumping.';

phrasings(incompleteScope, under('Goal and Scope'), {
  accepted: [
    `${GOAL}\n\n- Hands off: the wire format.\n- Some other time: shuffle.`,
    `${GOAL}\n\n- Out of scope: shuffle.\n\n## Assumptions\n\nThe wire format is unchanged.`,
    `${GOAL}\n\n- Not changing: the wire format.\n- Later: shuffle.`,
    `${GOAL} The wire format does not change. We will not attempt shuffle.`,
    `${GOAL} The wire format is preserved.\n\n## Non-goals\n\n- Shuffle.`,
    `${GOAL}\n\n### Fixed boundaries\n\n- The wire format.\n\n### Follow-ups\n\n- Shuffle.`,
    `${GOAL}\n\n- Stays fixed: [TODO: boundaries]`,
  ],
  reported: [GOAL, `${GOAL}\n\n- Stays fixed: the wire format.`, `${GOAL}\n\n- Out of scope: shuffle.`],
});
