import { listed } from '../../../base/quote';
import { headingSpan } from '../../../core/sections';
import type { Rule } from '../../../core/types';
import { anyOf } from '../../../language/words';
import type { Role } from '../facts';
import { rolesOf } from '../facts/ownership';
import { unlessNoted } from '../facts/sections';
import { affirmation, finishedSection, passagesFor } from './support';

const OWNERS = '## Ownership Model\n\n- The till owns the basket in steady state.\n';

/** `need` finds such a party in the rest of the plan. Every system has the two owners. */
const DEMANDS: readonly { role: Role; name: string; need?: ReturnType<typeof affirmation> }[] = [
  { role: 'startup', name: 'startup owner' },
  { role: 'steady-state', name: 'steady-state owner' },
  { role: 'mirror', name: 'mirror-only consumer', need: affirmation(/\bmirror/i) },
  { role: 'command', name: 'command-only producer', need: affirmation(anyOf('commands?')) },
  { role: 'cache', name: 'cache-only holder', need: affirmation(anyOf('cach(?:e[sd]?|ing)')) },
];
/** Speaks of the role inside a statement about another: "the hub, which the till seeds". */
const IN_PASSING: Readonly<Record<Role, ReturnType<typeof affirmation>>> = {
  startup: affirmation(
    anyOf(
      String.raw`start[- ]?up|starts|boots?|initial\w*|seeds?|seeded|launch\w*|creat\w+|loads|first|opening|until|before|handshake|provisioning|pairing`,
    ),
  ),
  'steady-state': affirmation(anyOf('steady|source of truth|authoritative|from then on')),
  mirror: affirmation(anyOf(String.raw`mirror\w*|reads?|cop(?:y|ies)|shows?|displays`)),
  command: affirmation(anyOf(String.raw`command\w*|request\w*|asks?|sends?|posts?|controls`)),
  cache: affirmation(anyOf(String.raw`cach\w+|keeps?|stores|saves|holds`)),
};

export const missingRole: Rule = {
  id: 'stateful/missing-role',
  severity: 'warning',
  kinds: ['stateful'],
  wording: unlessNoted('ownership'),
  summary:
    'The ownership model names the startup owner, the steady-state owner, mirrors, command producers and cache holders.',
  why: 'A party without a stated role ends up writing. Both owners are always required. A mirror, command producer or cache holder is required once the triggers, the cache section or the effect audit speak of one and the other roles are listed one by one. "Cache-only: none" is an answer. The rule speaks only where it has read every statement of the section.',
  example: {
    bad: OWNERS,
    good: `${OWNERS}- The till also creates it at startup.\n- The customer screen mirrors it.\n- The scanner only sends commands.\n- Cache-only: none.\n`,
  },
  *check(context) {
    const section = finishedSection(context, 'ownership');
    const { roles, hasUnread } = rolesOf(context);
    if (!section || hasUnread) return;
    const own = passagesFor(context, 'ownership');
    const unnamed = DEMANDS.filter(({ role }) => !roles.has(role) && !IN_PASSING[role](own));
    const isRoster =
      own.some(({ inline }) => /\w[- ]only\b/i.test(inline.text)) || own.every(({ item, row }) => item ?? row);
    const elsewhere = passagesFor(context, 'allowed-triggers', 'cache-reconnect', 'effect-audit');
    const needed = unnamed.filter(({ need }) => !need || (isRoster && need(elsewhere))).map(({ name }) => name);
    if (needed.length === 0) return;
    yield {
      span: headingSpan(section),
      message: `The ownership model names no ${listed(needed, 'or')}. Say who has ${needed.length > 1 ? 'each' : 'that'} role, or that nobody does.`,
    };
  },
};
