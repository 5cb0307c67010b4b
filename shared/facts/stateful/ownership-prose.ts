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
import { anyOf, cut, isBlank, members, NEGATION, opening, present, upTo, type Words } from './words';

/** What the labels, lead-ins or other cells around a sentence have settled. */
export interface Setting {
  readonly role?: Role | undefined;
  readonly party?: Words | undefined;
  readonly domain?: Words | undefined;
  readonly mode?: Words | undefined;
  /** A label that is no role and no mode. It names a party or a piece of state, whichever the sentence lacks. */
  readonly topic?: Words | undefined;
}

const MODE_LABEL =
  /\b(?:modes?|phase)\b|^(?:in|during|while|when|once|after|before|until|offline|online|today|currently)\b/i;
/** Describes the code as it is before the plan, which is usually the fault that the plan repairs. */
export const HISTORY = anyOf(
  'today|currently|at present|right now|previously|used to|until now|before this (?:plan|change)|current (?:state|code|behaviou?r|owner)|^before$',
);

/** Reads labels from the inside out. */
export function settingOf(labels: readonly Words[], outer: Setting = {}): Setting {
  return labels.reduceRight((setting: Setting, label): Setting => {
    const role = /\b(?:not|never)\b/i.test(label.text) ? undefined : roleNamed(label.text);
    if (!role) return MODE_LABEL.test(label.text) ? { ...setting, mode: asMode(label) } : { ...setting, topic: label };
    const party = partyInLabel(label);
    const prefix = cut(label, /(?<=\bmode),? /i)?.before;
    const mode = (party ? undefined : (modeIn(label) ?? prefix)) ?? setting.mode;
    return { ...setting, role, mode, party: party ?? setting.party, domain: domainInLabel(label) ?? setting.domain };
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
  'only (?:through|via|from|by asking)|on behalf|optimistic(?:ally)?|on (?:the )?screen',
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
      const found = clause.verb
        ? fromClause(clause, setting, claims.at(-1))
        : isFirst || listsOn
          ? fromFragment(clause.whole, setting)
          : [];
      const labelledRole = isFirst ? roleFromLabel(clause, setting, found) : [];
      claims.push(...[...labelledRole, ...found].map((claim) => ({ ...claim, statement: body })));
    }
    // "In preview mode there is no stage. The desk owns the cue list."
    carried = claims.slice(before).some(({ role }) => isWriter(role)) ? undefined : asMode(clauses[0]?.opener);
  }
  return claims;
}

type Found = Omit<Claim, 'statement'>;

/** "Mirror-only: the kiosk …" makes the kiosk a mirror, whatever it goes on to say. */
function roleFromLabel(clause: Clause, { role, party, domain, mode }: Setting, found: readonly Found[]): Found[] {
  if (!role || !clause.verb || found.some((claim) => claim.role === role)) return [];
  if (isWriter(role) && found.some((claim) => isWriter(claim.role))) return [];
  const actor = party ?? (clause.passive ? cut(clause.rest, AGENT)?.after : clause.subject);
  const domains = domain ? namesIn(domain) : [];
  return actor ? [{ owners: namesIn(actor), domains, role, mode: modeIn(clause.rest) ?? mode, basis: 'named' }] : [];
}

/** A line without a verb: "Startup owner: the hub", "Queue: the hub", "Phone: mirror-only". */
export function fromFragment(words: Words, setting: Setting): Found[] {
  const { party, domain, topic, mode } = setting;
  const ownRole = isBlank(words.text) ? undefined : roleNamed(upTo(words, / \(|, | for | of /).text);
  const holder = party ?? topic;
  if (ownRole && holder && !setting.role) {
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
    if (!owner || !(names.includes(owner.from) || modeIn(part))) return [];
    const named = scope?.after ?? cut(part, / for /)?.after ?? domain ?? topic;
    const limit = modeIn(part) ?? (scope && modeIn(scope.after)) ?? shared ?? mode;
    return [
      {
        owners: [owner],
        domains: named ? namesIn(named) : [],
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
  const inherited = previous?.owners.length === 1 ? previous.owners[0] : undefined;
  const actor = reading.actor ?? (clause.passive ? undefined : (setting.party ?? setting.topic ?? inherited));
  if (!actor) return [];
  const isSingular = !clause.passive && /^\S+s\b/.test(clause.predicate.text) && / and /.test(actor.text);
  const owners = (isSingular ? [nameIn(actor)] : namesIn(actor)).filter((owner) => owner !== undefined);

  const target = reading.target ?? setting.domain ?? (reading.actor ? setting.topic : undefined);
  const refersBack = target ? PRONOUN.test(target.text) : clause.passive;
  const domains = refersBack ? (previous?.domains ?? []) : target ? namesIn(target) : [];
  const continues = refersBack && previous && previous.owners[0]?.from === owners[0]?.from;
  const stated = modeIn(clause.rest) ?? (clause.subject && modeIn(clause.subject)) ?? asMode(clause.opener);
  const mode =
    stated ??
    (continues ? previous.mode : undefined) ??
    (/steady/i.test(clause.whole.text) && !setting.role ? undefined : setting.mode);
  const underStartup = setting.role === 'startup' && isWriter(reading.role) && !/steady/i.test(clause.whole.text);
  const role =
    underStartup ||
    (continues && previous.role === 'startup' && !stated && reading.basis === 'acts' && isWriter(reading.role))
      ? 'startup'
      : roleInMode(reading.role, mode);
  if (continues && previous.role === role && !stated) return [];
  return [{ owners, domains, role, mode, basis: role === setting.role ? 'named' : reading.basis }];
}

function readingOf(clause: Clause): Reading | undefined {
  const { verb, base, subject, rest, passive } = clause;
  if (verb === 'be' || base === 'become' || base === 'remain' || base === 'stay') return readCopula(clause);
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
  const isSole = base === 'write' && /\b(?:only|alone|solely|exclusively)\b/i.test(clause.whole.text);
  const basis = verb === 'own' || base === 'mirror' || base === 'cache' || isSole ? 'named' : 'acts';
  if (passive) return { role, basis, actor: cut(rest, AGENT)?.after, target: subject };
  const target =
    cut(rest, /^(?:back |directly )?(?:to|into) |^(?:a |the )?(?:\S+ )?(?:copy|mirror|replica) of /)?.after ?? rest;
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
  const title = upTo(rest, / (?:of|for|over|in|during|while|when|once|until) |,/);
  const role = roleNamed(title.text);
  if (role) {
    const target =
      cut(rest, /^.{0,50}? (?:of|for|over) /)?.after ?? (/^(?:its|their) /.test(rest.text) ? rest : undefined);
    return { role, basis: 'named', actor: subject, target };
  }
  const reversed =
    subject && /\b(?:owner|writer|truth|authority)\b/i.test(subject.text) ? roleNamed(subject.text) : undefined;
  const isName = /^(?:the |[A-Z])/.test(rest.text);
  return subject && reversed && isName
    ? { role: reversed, basis: 'named', actor: rest, target: domainInLabel(subject) }
    : undefined;
}
