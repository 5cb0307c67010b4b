import type { PlanContext, Rule } from '../../../core/types';
import { headingSpan } from '../../../core/sections';
import { ownershipOf, type Role } from '../facts';
import { affirmation, finishedSection, mention, passagesFor, type Search } from '../facts/mentions';
import { unreadOwnership } from '../facts/ownership';
import { isWriter, roleNamed } from '../facts/roles';
import { statementCount } from '../facts/sections';
import { anyOf } from '../../../language/words';
import { perInline } from '../../../document/inline';
import type { Passage } from '../../../document/model';
import { around } from '../../../base/spans';
import { absence } from '../../../checks/structure/absence';
import { listed } from '../../../base/quote';

interface Demand {
  readonly role: Role;
  readonly name: string;
  /** Wording in the ownership section that may name the role, even where no fact could be read from it. */
  readonly wording: Search;
  /** Wording elsewhere which shows that the system has such a party. Absent for a role that every system has. */
  readonly need?: Search;
}

const DEMANDS: readonly Demand[] = [
  {
    role: 'startup',
    name: 'startup owner',
    wording: affirmation(
      anyOf(
        String.raw`start[- ]?up|boots?|booting|init|initiali[sz]\w+|initial(?:ly)?|seed\w*|launch\w*|cold|hydrat\w+|creat\w+|resets?|loads|loaded|builds|built|assembl\w+|populat\w+|sets? up|supplies|opens|owns (?:\S+ ){0,3}(?:handshake|provisioning|pairing)`,
        String.raw`first|(?:at|on) (?:the )?(?:start|open\w*|load|mount|power\S*)|starts up|begins|bootstraps|bootstrapped|bootstrap(?: owner|:|$)|(?:during|at|for|owns) bootstrap`,
      ),
    ),
  },
  {
    role: 'steady-state',
    name: 'steady-state owner',
    wording: affirmation(
      anyOf(
        'steady(?:[- ]state)?|(?:single|sole|only|one) writer|source of truth|authorit(?:y|ative)|in charge|responsible',
      ),
    ),
  },
  {
    role: 'mirror',
    name: 'mirror-only consumer',
    wording: mention(
      anyOf(
        String.raw`mirror\w*|read(?:s|ers?|-only)?|cop(?:y|ies)|replicas?|consum\w+|observ\w+|subscrib\w+|follow\w*|projections?|shows?|displays|renders?|views?|watch\w*|listen\w*`,
      ),
    ),
    need: affirmation(anyOf(String.raw`mirror\w*`)),
  },
  {
    role: 'command',
    name: 'command-only producer',
    wording: mention(
      anyOf(
        String.raw`command\w*|request\w*|asks?|intents?|propos\w+|submit\w*|producers?|sends?|issues?|dispatch\w*|emits?|posts?|controls`,
      ),
    ),
    need: affirmation(anyOf('commands?')),
  },
  {
    role: 'cache',
    name: 'cache-only holder',
    wording: mention(
      anyOf(
        String.raw`cach\w+|(?:keeps?|holds?|stores|saves|retains?)(?! no)|kept|held|stored|retained|buffer\w*|persist\w*|remember\w*|holders?`,
      ),
    ),
    need: affirmation(anyOf(String.raw`cach(?:e[sd]?|ing)`)),
  },
];

/** An owner for one exceptional mode "only" leaves the state without one for the rest of the time. */
function namedRoles(context: PlanContext): Set<Role> {
  const isException = (text: string): boolean =>
    /\b(?:mode only|only (?:in|while|during)|instead|there the)\b/i.test(text);
  const claims = ownershipOf(context).filter(
    ({ role, mode, text }) => role !== 'steady-state' || !mode || !isException(text),
  );
  // To own something until the owner takes over is to start it.
  const starts = claims.some(
    ({ role, mode }) => role === 'steady-state' && /^(?:until|before)\b/i.test(mode?.text ?? ''),
  );
  return new Set([...claims.map(({ role }) => role), ...(starts ? ['startup' as const] : [])]);
}

/** Paragraphs and rows from which no fact was read. They may name a role in words that we do not know. */
function unreadPassages(context: PlanContext, passages: readonly Passage[]): Passage[] {
  const read = new Set(ownershipOf(context).map(({ start }) => around(passages, start)));
  const rows = new Set(ownershipOf(context).map(({ start }) => start));
  return passages.filter((passage) => !read.has(passage) && !(passage.row && rows.has(passage.row.start)));
}

/** Whether a statement that gave no fact, and is not plainly about another role, might give this one. */
function mayBeNamed(context: PlanContext, role: Role): boolean {
  const firstPassive = ownershipOf(context).find((claim) => !isWriter(claim.role));
  return unreadOwnership(context).some(({ start, wording, isProse }) => {
    // Prose introduces the owners first, and goes on to remarks.
    if (isProse && isWriter(role) && firstPassive && start > firstPassive.start) return false;
    return (roleNamed(wording) ?? role) === role;
  });
}

const speaksOfOwning = affirmation(
  anyOf(String.raw`own(?:s|ed|ers?|ership)|writ(?:es|ers?|ten)|belongs?|decides|lives? (?:in|on)`),
);
const listsRoles = mention(/\b(?:mirror|command|cache)[- ]only\b|^(?:mirror|command|cach)\w*(?: by)?(?::|$)/i);
const GIVES_OTHER_ROLE = /^(?:[^.,;]{0,60} (?:is|are) )?(?:mirror|command|cache)[- ]only\b[^.]{0,30}:/i;
/** In "Cache-only: the relay keeps the last init payload", "init" gives nobody the start-up. */
const mayNameStarter = perInline(
  ({ text }) => !GIVES_OTHER_ROLE.test(text) || /\b(?:start[- ]?up|initiali[sz]es|seeds)\b/i.test(text),
);
const OTHER_SECTIONS = ['allowed-triggers', 'cache-reconnect', 'effect-audit'];
const OWNERS = '## Ownership Model\n\n- The till owns the basket in steady state.\n';

export const missingRole: Rule = {
  id: 'stateful/missing-role',
  severity: 'warning',
  kinds: ['stateful'],
  wording: true,
  summary:
    'The ownership model names the startup owner, the steady-state owner, mirrors, command producers and cache holders.',
  why: 'A party without a stated role ends up writing. Both owners are always required. A mirror, command producer or cache holder is required once the triggers, the cache section or the effect audit speak of one and the other roles are listed one by one. In free prose it is advice, and so is any finding where a statement that the rule cannot read might name the role. "Cache-only: none" is an answer.',
  example: {
    bad: OWNERS,
    good: `${OWNERS}- The till also creates it at startup.\n- The customer screen mirrors it.\n- The scanner only sends commands.\n- Cache-only: none.\n`,
  },
  *check(context) {
    const section = finishedSection(context, 'ownership');
    if (!section) return;
    const named = namedRoles(context);
    const own = passagesFor(context, 'ownership');
    const unread = unreadPassages(context, own);
    if (speaksOfOwning(unread)) named.add('steady-state');
    const unnamed = DEMANDS.filter(
      ({ role, wording }) =>
        !named.has(role) && !wording(role === 'startup' ? own.filter(({ inline }) => mayNameStarter(inline)) : own),
    );
    if (unnamed.length === 0) return;
    const isRoster =
      listsRoles(own) !== undefined || (own.every(({ item, row }) => item ?? row) && unread.length === 0);
    const needed = unnamed.filter(({ need }) => !need || (isRoster && need(passagesFor(context, ...OTHER_SECTIONS))));
    const names = (needed.length > 0 ? needed : unnamed).map(({ name }) => name);
    const isBare = named.size === 0 && statementCount(context, 'ownership') < 3;
    const isSure = needed.some(({ role }) => isBare || !mayBeNamed(context, role));
    if (needed.length === 0 && unnamed.every(({ role }) => mayBeNamed(context, role))) return;
    yield {
      span: headingSpan(section),
      ...absence(
        isSure,
        `The ownership model names no ${listed(names, 'or')}. Say who has ${names.length > 1 ? 'each' : 'that'} role, or that nobody does.`,
      ),
    };
  },
};
