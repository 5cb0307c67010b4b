import { quote } from '../../../base/quote';
import type { Rule } from '../../../core/types';
import type { OwnershipFact, Role } from '../facts';
import { unlessNoted } from '../facts/sections';
import { passiveWrites } from '../facts/writers';
import { oncePerStatement, sureness } from './support';

const ROLE_NAMES: Partial<Record<Role, string>> = {
  mirror: 'a mirror',
  command: 'a command producer',
  cache: 'a cache holder',
};

const OWNER = '## Ownership Model\n\n- The till owns the basket.\n- Mirror-only: the customer screen shows the basket';

function deed({ role, domain }: OwnershipFact): string {
  if (role === 'command') return 'sends commands';
  return `${role === 'startup' ? 'resets' : 'writes'} ${domain ? quote(domain.text) : 'state'}`;
}

export const mirrorWrites: Rule = {
  id: 'stateful/mirror-writes',
  severity: 'warning',
  kinds: ['stateful'],
  wording: unlessNoted('ownership'),
  summary: 'A mirror, a command producer or a cache holder never writes the state that another party owns.',
  why: 'A copy that writes back is a second owner under another name, and the usual start of an echo loop. A party may own one piece of state and mirror another, update its own copy, or take over in a named mode.',
  example: { bad: `${OWNER} and corrects the basket when it looks wrong.\n`, good: `${OWNER} and never writes it.\n` },
  *check(context) {
    for (const { claim, other } of oncePerStatement(passiveWrites(context), (clash) => clash.claim)) {
      yield {
        span: claim,
        ...sureness(claim),
        message: `${quote(claim.owner.text)} is ${ROLE_NAMES[other.role]}, yet it ${deed(claim)}. Leave that to the owner, or give this party another role.`,
        related: [{ span: other.owner, message: `Named as ${ROLE_NAMES[other.role]} here` }],
      };
    }
  },
};
