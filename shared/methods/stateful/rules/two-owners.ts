import { quote } from '../../../base/quote';
import type { Rule } from '../../../core/types';
import { unlessNoted } from '../facts/sections';
import { rivalWriters } from '../facts/writers';
import { oncePerStatement, sureness } from './support';

const OWNER = '## Ownership Model\n\n- The till owns the basket.\n';

export const twoOwners: Rule = {
  id: 'stateful/two-owners',
  severity: 'error',
  kinds: ['stateful'],
  wording: unlessNoted('ownership'),
  summary: 'Each piece of state has one writer in each mode.',
  why: "Two writers overwrite each other, and each takes the other's write for news. Keep one, and let the other send it commands. A party of the model that writes the state in another section, such as Key Changes, counts too. Ownership may change by mode if the plan names the mode, and the startup owner may differ from the steady-state owner.",
  example: {
    bad: `${OWNER}- The basket is owned by the back office.\n`,
    good: `${OWNER}- In stocktake mode the basket is owned by the back office.\n`,
  },
  *check(context) {
    for (const { claim, other } of oncePerStatement(rivalWriters(context), (clash) => clash.claim)) {
      const domain = quote(other.domain?.text ?? '');
      yield {
        span: claim.start === other.start ? claim.owner : claim,
        severity: claim.basis === 'named' && !claim.elsewhere ? 'error' : 'warning',
        ...sureness(claim, other),
        message: `${domain} has two writers at once, ${quote(other.owner.text)} and ${quote(claim.owner.text)}. Keep one and let the other send commands, or name the mode in which each writes.`,
        related: [{ span: other.owner, message: `The other writer of ${domain}` }],
      };
    }
  },
};
