import { clausesOf, type Clause } from './clauses';
import {
  asMode,
  domainInLabel,
  isWriter,
  modeIn,
  nameIn,
  namesIn,
  partyInLabel,
  roleNamed,
  STARTUP,
  type Claim,
} from './roles';
import type { Sentence } from './sentences';
import type { Role } from './types';
import type { VerbClass } from './verbs';
import {
  anyOf,
  HISTORY,
  cut,
  isBlank,
  members,
  NEGATION,
  opening,
  overlap,
  present,
  termsOf,
  upTo,
  type Words,
} from './words';

/** What the labels, lead-ins or other cells around a sentence have settled. */
export interface Setting {
  readonly role?: Role | undefined;
  readonly party?: Words | undefined;
  readonly domain?: Words | undefined;
  readonly mode?: Words | undefined;
  /** A label that is no role and no mode. It names a party or a piece of state, whichever the sentence lacks. */
  readonly topic?: Words | undefined;
  /** Whether the topic stands nearer than the role. */
  readonly isTopicNearest?: boolean;
}

const MODE_LABEL =
  /\b(?:modes?|phase)\b|^(?:in|during|while|when|once|after|before|until|offline|online|today|currently)\b/i;

const TITLE = /^(?:notes?|rules?|roles|state|summary|examples?|details|also|\w?\d+)$/i;

/** Reads labels from the inside out. */
export function settingOf(labels: readonly Words[], outer: Setting = {}): Setting {
  return labels.reduceRight((setting: Setting, label): Setting => {
    const role = /\b(?:not|never)\b/i.test(label.text) ? undefined : roleNamed(label.text);
    if (!role && TITLE.test(label.text)) return { ...setting, isTopicNearest: true };
    if (!role)
      return MODE_LABEL.test(label.text)
        ? { ...setting, mode: asMode(label) }
        : { ...setting, topic: label, isTopicNearest: true };
    const party = partyInLabel(label);
    const prefix = cut(label, /(?<=\bmode),? /i)?.before;
    const mode = (party ? undefined : (modeIn(label) ?? prefix)) ?? setting.mode;
    return {
      ...setting,
      isTopicNearest: false,
      role,
      mode,
      party: party ?? setting.party,
      domain: domainInLabel(label) ?? setting.domain,
    };
  }, outer);
}

const ROLE_OF_VERB: Partial<Record<VerbClass, Role>> = {
  own: 'steady-state',
  write: 'steady-state',
  create: 'startup',
  reset: 'startup',
  read: 'mirror',
  ask: 'command',
  keep: 'cache',
};
const PRONOUN = opening('it|them|both$|(?:its|their) (?:single|sole|only|one)');
const COMMANDS = anyOf('commands?|requests?|intents?|proposals?');
/** Asking the owner for a change, or taking one over from it, is no write. */
const INDIRECT = anyOf(
  String.raw`by (?:sending|asking|issuing|request\w*|command\w*)|(?:through|via|with|as) (?:\S+ ){0,3}(?:commands?|requests?|intents?)`,
  '(?:updat|refresh|replac)\\w+ .{0,60}(?:from|on (?:each|every)|arrives?)|only (?:through|via|from|by asking)|on behalf|optimistic(?:ally)?|on (?:the )?screen',
);
const HOLDS_AUTHORITY =
  /^(?:the )?(?:(?:sole|exclusive|full|final|write) ){0,2}(?:authority|ownership|control|say|access) (?:over|of|for|on|to) /i;
const SETS_A_MODE = anyOf(
  '(?<!(?:by|all|every|any|both|across) )modes?|offline|fail-?over|fall-?back|outage|exception',
);
const AGENT = /(?:^| )(?:\w+ly |only )?by /i;

export function claimsInProse(sentences: readonly Sentence[], outer: Setting): Claim[] {
  const claims: Claim[] = [];
  let carried: Words | undefined;
  for (const { label, opens, body } of sentences) {
    if (HISTORY.test(body.text) || HISTORY.test(label?.text ?? '') || /\brespectively\b/.test(body.text)) continue;
    const labelled = settingOf(label ? [label] : [], outer);
    const setting = { ...labelled, mode: labelled.mode ?? carried };
    const clauses = clausesOf(body);
    const before = claims.length;
    for (const [index, clause] of clauses.entries()) {
      const isFirst = index === 0 && (opens || body === sentences[0]?.body);
      const listsOn = clause.verb === undefined && claims.length > before && clauses[0]?.verb === undefined;
      // Under "Owners" and then "Examples:", a bare line names no owner.
      const isAnswer =
        (isFirst || listsOn) &&
        (label !== undefined || (!setting.isTopicNearest && body.text.length < MAX_FRAGMENT_LENGTH));
      const namesRole = isFirst && ROLE_FRAGMENT.test(clause.whole.text);
      const found = clause.verb
        ? fromClause(clause, setting, claims.at(-1))
        : isAnswer || namesRole
          ? fromFragment(clause.whole, setting)
          : [];
      const labelledRole =
        isFirst && (opens || !setting.role || !isWriter(setting.role)) ? roleFromLabel(clause, setting, found) : [];
      claims.push(...[...labelledRole, ...found].map((claim) => ({ ...claim, statement: body })));
    }
    // "In preview mode there is no stage. The desk owns the cue list."
    carried =
      claims.length > before
        ? undefined
        : (asMode(clauses[0]?.opener) ?? (SETS_A_MODE.test(body.text) ? body : undefined));
  }
  return claims;
}

type Found = Omit<Claim, 'statement'>;

/** "Mirror-only: the kiosk …" makes the kiosk a mirror, whatever it goes on to say. */
function roleFromLabel(
  clause: Clause,
  { role, party, domain, mode, topic }: Setting,
  found: readonly Found[],
): Found[] {
  if (!role || !clause.verb || found.some((claim) => claim.role === role)) return [];
  if (isWriter(role) && (found.length > 0 || clause.negated)) return [];
  const actor = party ?? (clause.passive ? cut(clause.rest, AGENT)?.after : (clause.subject ?? topic));
  const domains = domain ? namesIn(domain) : [];
  return actor ? [{ owners: namesIn(actor), domains, role, mode: modeIn(clause.rest) ?? mode, basis: 'named' }] : [];
}

const ROLE_FRAGMENT =
  /^(?:the )?(?:(?:single|sole|only|startup|steady-state) (?:writer|owner)|owner of|(?:mirror|command|cache|read)-only)\b/i;
const STATE_IN_ASIDE = /\((?![^)]{0,80}(?:[/_.]|\b(?:modes?|only|in|during|while|when|once|until|via|offline)\b))/i;
const MAX_NAME_WORDS = 4;
/** A longer line without a label is a sentence whose verb was not recognised. */
const MAX_FRAGMENT_LENGTH = 60;

/** A line without a verb: "Startup owner: the hub", "Queue: the hub", "Phone: mirror-only". */
export function fromFragment(words: Words, setting: Setting): Found[] {
  const { party, domain, topic, mode } = setting;
  const ownRole = isBlank(words.text) ? undefined : roleNamed(upTo(words, / \(|, | for | of /).text);
  const holder = party ?? topic;
  if (ownRole && holder && (!setting.role || ROLE_FRAGMENT.test(words.text))) {
    const named = domainInLabel(words) ?? domain;
    const domains = named ? namesIn(named) : [];
    return [{ owners: namesIn(holder), domains, role: ownRole, mode: modeIn(words) ?? mode, basis: 'named' }];
  }
  const { role } = setting;
  if (!role || isBlank(words.text)) return [];
  if (party) return [{ owners: [party], domains: namesIn(words), role, mode: modeIn(words) ?? mode, basis: 'named' }];

  const scope = members(words).filter(({ text }) => / for /.test(text)).length > 1 ? undefined : cut(words, /,? for /);
  const parts = members(scope?.before ?? upTo(words, /,? (?:which|who|not|never|because) /));
  const shared = parts.length === 2 && !nameIn(parts[1] ?? words) ? modeIn(words) : undefined;
  const names = namesIn(scope?.before ?? words).map(({ from }) => from);
  return parts.flatMap((part): Found[] => {
    const owner = nameIn(part);
    if (!owner || owner.text.split(' ').length > MAX_NAME_WORDS || !(names.includes(owner.from) || modeIn(part)))
      return [];
    const named = scope?.after ?? cut(part, / for /)?.after ?? domain ?? topic;
    // With no state named yet, "the desk (cue list)" names it.
    const aside = named ? undefined : cut(part, STATE_IN_ASIDE)?.after;
    const limit = (aside ? undefined : modeIn(part)) ?? (scope && modeIn(scope.after)) ?? shared ?? mode;
    const state = named ?? (aside && upTo(aside, /\)/));
    return [
      {
        owners: [owner],
        domains: state ? namesIn(state) : [],
        role: roleInMode(role, limit),
        mode: limit,
        basis: 'named',
      },
    ];
  });
}

function roleInMode(role: Role, mode: Words | undefined): Role {
  const isStartup = mode && STARTUP.test(mode.text) && !/\b(?:after|once|outside|except|steady)\b/i.test(mode.text);
  return role === 'steady-state' && isStartup ? 'startup' : role;
}

interface Reading {
  readonly role: Role;
  readonly basis: Claim['basis'];
  readonly actor: Words | undefined;
  readonly target: Words | undefined;
}

function fromClause(clause: Clause, setting: Setting, previous: Claim | undefined): Found[] {
  const reading = clause.negated ? undefined : readingOf(clause);
  if (!reading || (reading.basis === 'acts' && isWriter(reading.role) && INDIRECT.test(clause.whole.text))) return [];
  if (reading.basis === 'acts' && isWriter(reading.role) && isPartOfRole(clause, setting)) return [];
  const inherited = previous?.owners.length === 1 ? previous.owners[0] : undefined;
  const actor = reading.actor ?? (clause.passive ? undefined : (setting.party ?? setting.topic ?? inherited));
  if (!actor) return [];
  const isSingular = !clause.passive && /^\S+s\b/.test(clause.predicate.text) && / and /.test(actor.text);
  const owners = (isSingular ? [nameIn(actor)] : namesIn(actor)).filter((owner) => owner !== undefined);

  const target = reading.target ?? setting.domain ?? (reading.actor ? setting.topic : undefined);
  const refersBack = target ? PRONOUN.test(target.text) : clause.passive;
  const domains = refersBack ? (previous?.domains ?? []) : target ? namesIn(target) : [];
  const continues = refersBack && previous && previous.owners[0]?.from === owners[0]?.from;
  const stated = asMode(clause.opener) ?? modeIn(clause.rest) ?? (clause.subject && modeIn(clause.subject));
  const mode =
    stated ??
    (continues ? previous.mode : undefined) ??
    (/steady/i.test(clause.whole.text) && !setting.role ? undefined : setting.mode) ??
    modeInTopic(setting, [...owners, ...domains]);
  const underStartup = setting.role === 'startup' && isWriter(reading.role) && !/steady/i.test(clause.whole.text);
  const role =
    underStartup ||
    (continues && previous.role === 'startup' && !stated && reading.basis === 'acts' && isWriter(reading.role))
      ? 'startup'
      : roleInMode(reading.role, mode);
  if (continues && previous.role === role && !stated) return [];
  return [{ owners, domains, role, mode, basis: role === setting.role ? 'named' : reading.basis }];
}

/** A remote "controls" by commanding, a cache holder overwrites its own copy, and a person acts through some party. */
function isPartOfRole({ base, subject, rest }: Clause, { role }: Setting): boolean {
  if (role === 'command' && (base === 'control' || base === 'change') && !/\b(?:directly|itself)\b/.test(rest.text))
    return true;
  if (
    role === 'cache' &&
    /^it (?:with|on|when)\b|\b(?:to|in) (?!the (?:owner|server))/.test(rest.text) &&
    !/\bback\b/.test(rest.text)
  )
    return true;
  return COMMANDS.test(subject?.text ?? '') || /\b(?:users?|operators?|people|staff)$/i.test(subject?.text ?? '');
}

/** In "Rehearsal: the desk owns the cues", a label that is neither the party nor the state limits the claim. */
function modeInTopic({ topic }: Setting, names: readonly Words[]): Words | undefined {
  const terms = termsOf(topic?.text ?? '');
  return names.some(({ text }) => overlap(termsOf(text), terms)) ? undefined : asMode(topic);
}

function readingOf(clause: Clause): Reading | undefined {
  const { verb, base, subject, rest, passive } = clause;
  if (verb === 'be' || base === 'become' || base === 'remain' || base === 'stay') return readCopula(clause);
  const held = passive ? undefined : cut(rest, HOLDS_AUTHORITY);
  if (held) return { role: 'steady-state', basis: 'named', actor: subject, target: held.after };
  if (base === 'belong')
    return { role: 'steady-state', basis: 'named', actor: cut(rest, /\bto /)?.after, target: subject };
  if (base === 'share' && (passive || rest.text.startsWith('ownership'))) {
    const actor = passive ? cut(rest, /\b(?:between|by|among) /)?.after : subject;
    const target = cut((passive ? subject : rest) ?? rest, /\bownership of /i)?.after;
    return target && { role: 'steady-state', basis: 'named', actor, target };
  }
  if (verb === 'send' && COMMANDS.test(clause.whole.text)) {
    return { role: 'command', basis: 'acts', actor: passive ? cut(rest, AGENT)?.after : subject, target: undefined };
  }
  const writesBack = verb === 'send' && !passive && /\bback (?:in)?to\b/.test(rest.text);
  const isCopy = verb === 'keep' && /\b(?:mirror|read-only|replica)\b/.test(rest.text);
  const role = isCopy ? 'mirror' : writesBack ? undefined : verb && ROLE_OF_VERB[verb];
  if (!role) return undefined;
  // "Writes the queue" claims the queue, but "writes edits to its outbox" claims no edits.
  const isClaim = base === 'write' && !/\b(?:to|into|back)\b/i.test(rest.text);
  const basis = verb === 'own' || base === 'mirror' || base === 'cache' || isClaim ? 'named' : 'acts';
  if (passive) return { role, basis, actor: cut(rest, AGENT)?.after, target: subject };
  const into = base === 'append' || base === 'insert' ? cut(rest, /\b(?:to|into) /)?.after : undefined;
  const target =
    into ??
    cut(rest, isWriter(role) ? /^(?:back |directly )?(?:to|into) / : /^(?:\S+ ){0,2}(?:copy|mirror|replica) of /)
      ?.after ??
    rest;
  return {
    role,
    basis,
    actor: subject,
    target: role === 'command' && base !== 'command' ? undefined : present(target),
  };
}

/** "The hub is the single writer of the queue", and "The owner of the queue is the hub". */
function readCopula({ subject, rest }: Clause): Reading | undefined {
  if (NEGATION.test(rest.text.slice(0, 12))) return undefined;
  const title = upTo(rest, / (?:of(?! truth)|for|over|in|during|while|when|once|until) |,/);
  const role = /^(?:\w+ly )?(?:in charge|in control|responsible)\b/.test(rest.text)
    ? 'steady-state'
    : roleNamed(title.text);
  if (role) {
    const target =
      cut(rest, /^.{0,50}? (?:of(?! truth)|for|over) /)?.after ??
      (/^(?:its|their) /.test(rest.text) ? rest : undefined);
    return { role, basis: 'named', actor: subject, target };
  }
  const reversed =
    subject && /\b(?:owner|writer|truth|authority)\b/i.test(subject.text) ? roleNamed(subject.text) : undefined;
  const isName = /^(?:the |[A-Z])/.test(rest.text);
  return subject && reversed && isName
    ? { role: reversed, basis: 'named', actor: rest, target: domainInLabel(subject) }
    : undefined;
}
