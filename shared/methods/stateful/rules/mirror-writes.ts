import type { PlanContext, Rule } from '../../../core/types';
import { ownershipOf, type OwnershipFact, type Role } from '../facts';
import { sameParty } from '../facts/names';
import { passiveWrites, type Clash } from '../facts/writers';
import { around, contains } from '../../../base/spans';
import { quote } from '../../../base/quote';

const ROLE_NAMES: Partial<Record<Role, string>> = {
  mirror: 'a mirror',
  command: 'a command producer',
  cache: 'a cache holder',
};
const WRITES_BACK = /\b(?:writes?|push(?:es)?|syncs?)\b(?: \S+){0,6} back\b/i;
const RESETS = /\b(?:resets?|re-?initiali[sz]es?|overwrites?)\b/i;

/** Statements that give a party a passive role and, in the same breath, more than that role allows. */
function overreaches(context: PlanContext): Clash[] {
  const claims = ownershipOf(context);
  return claims.flatMap((claim, index) => {
    const other = claims
      .slice(Math.max(0, index - 4), index)
      .find(
        ({ role, basis, owner }) =>
          (role === 'mirror' || role === 'cache') && basis === 'named' && sameParty(owner, claim.owner),
      );
    const passage = other && around(context.plan.passages, claim.start);
    if (!other || !passage || !contains(passage, other)) return [];
    const isOnly = /\b(?:mirror|cache|read)[- ]only\b/i.test(passage.inline.text);
    const writes = claim.role === 'steady-state' && WRITES_BACK.test(claim.text);
    const resets =
      claim.role === 'startup' &&
      RESETS.test(claim.text) &&
      !/\b(?:its|their|own|cop(?:y|ies)|cache)\b/i.test(claim.domain?.text ?? 'its');
    const commands =
      claim.role === 'command' &&
      /\bcommands?\b/i.test(claim.text) &&
      !/\b(?:forward|relay|replay|queued|cached|buffered)/i.test(claim.text);
    return writes || (isOnly && claim.basis === 'acts' && (resets || commands)) ? [{ claim, other }] : [];
  });
}

function deed({ role, domain }: OwnershipFact): string {
  if (role === 'command') return 'sends commands';
  return `${role === 'startup' ? 'resets' : 'writes'} ${domain ? quote(domain.text) : 'state'}`;
}

const OWNER = '## Ownership Model\n\n- The till owns the basket.\n- Mirror-only: the customer screen shows the basket';

export const mirrorWrites: Rule = {
  id: 'stateful/mirror-writes',
  severity: 'warning',
  kinds: ['stateful'],
  wording: true,
  summary: 'A mirror, a command producer or a cache holder never writes the state that another party owns.',
  why: 'A copy that writes back is a second owner under another name, and the usual start of an echo loop. A party may own one piece of state and mirror another, update its own copy, or take over in a named mode.',
  example: { bad: `${OWNER} and corrects the basket when it looks wrong.\n`, good: `${OWNER} and never writes it.\n` },
  *check(context) {
    const reported = new Set<number>();
    for (const { claim, other } of [...passiveWrites(context), ...overreaches(context)]) {
      if (reported.has(claim.start)) continue;
      reported.add(claim.start);
      yield {
        span: claim,
        message: `${quote(claim.owner.text)} is ${ROLE_NAMES[other.role]}, yet it ${deed(claim)}. Leave that to the owner, or give this party another role.`,
        related: [{ span: other.owner, message: `Named as ${ROLE_NAMES[other.role]} here` }],
      };
    }
  },
};
