// What one clause says of who has which role for what.
import { isAsserted } from '../../../language/assertions';
import type { Clause } from '../../../language/clauses';
import { nameIn, namesIn } from '../../../language/noun-phrases';
import { overlap, termsOf } from '../../../language/terms';
import type { VerbClass } from '../../../language/verbs';
import { anyOf, cut, opening, present, upTo, type Words } from '../../../language/words';
import { asMode, domainInLabel, isWriter, modeIn, roleInMode, roleNamed, type Claim, type Setting } from './roles';
import type { Role } from './types';

interface Reading extends Pick<Claim, 'role' | 'basis'> {
  readonly actor: Words | undefined;
  readonly target: Words | undefined;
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
const COMMANDS = anyOf('commands?|requests?|intents?|proposals?');
const AUTHORITY = /^(?:\S+ ){0,3}(?:authority|ownership|control|say|access) (?:over|of|for|on|to) /i;

const ONLY_ONE_TO_WRITE = /^the (?:only|sole|one) (?:\S+ ){1,4}(?:writes?|mutates?|updates?|changes?) (?:to )?/;

export const actorOf = ({ passive, rest, subject }: Clause): Words | undefined =>
  passive ? cut(rest, /(?:^| )by /i)?.after : subject;

/** "The hub is the single writer of the queue", and "The owner of the queue is the hub". */
function readCopula({ subject, rest }: Clause): Reading | undefined {
  const written = cut(rest, ONLY_ONE_TO_WRITE)?.after;
  if (written) return { role: 'steady-state', basis: 'named', actor: subject, target: written };
  const [, title = rest.text] =
    /^(.{0,50}?)(?: (?:of(?! truth)|for|over|in(?! charge)|during|while|when|once|until) |,)/.exec(rest.text) ?? [];
  const role = /^(?:\w+ly )?responsible$/.test(title) ? 'steady-state' : roleNamed(title);
  const target =
    cut(rest, /^.{0,50}? (?:of(?! truth)|for|over) /)?.after ?? (/^(?:its|their) /.test(rest.text) ? rest : undefined);
  if (role) return { role, basis: 'named', actor: subject, target };
  const reversed = subject && /\b(?:owner|writer|truth)\b/i.test(subject.text) && roleNamed(subject.text);
  if (!reversed || !/^(?:the |[A-Z])/.test(rest.text)) return undefined;
  return { role: reversed, basis: 'named', actor: rest, target: domainInLabel(subject) };
}

function readingOf(clause: Clause): Reading | undefined {
  const { verb, base, subject, rest, passive, whole } = clause;
  if (['be', 'become', 'remain', 'stay'].includes(base)) return readCopula(clause);
  const owned = base === 'belong' ? subject : cut(rest, AUTHORITY)?.after;
  const holder = base === 'belong' ? cut(rest, /\bto /)?.after : subject;
  if (owned) return { role: 'steady-state', basis: 'named', actor: holder, target: owned };
  let role = verb && ROLE_OF_VERB[verb];
  if (verb === 'send' && / back to (?!.{0,40} for )/.test(rest.text)) role = 'steady-state';
  if (verb === 'send' && COMMANDS.test(whole.text)) role = 'command';
  if (verb === 'keep' && roleNamed(rest.text) === 'mirror') role = 'mirror';
  if (!role) return undefined;
  const into = /^(?:append|insert)$/.test(base)
    ? /\b(?:to|into) /
    : /^(?:back |directly )?(?:to|into) |^(?:\S+ ){0,2}(?:mirror|replica) of |^an? (?:\S+ )?copy of /;
  const object = passive ? subject : present(cut(rest, into)?.after ?? rest);
  // "Writes the queue" claims the queue, but "writes edits to its outbox" claims no edits.
  const isNamed =
    verb === 'own' ||
    (verb === 'write' && /^only |\balone\b/i.test(whole.text) && !COMMANDS.test(whole.text)) ||
    base === 'mirror' ||
    base === 'cache' ||
    (base === 'write' && !/\b(?:to|into|back)\b/.test(rest.text));
  const target = role === 'command' && base !== 'command' ? cut(rest, / for /)?.after : object;
  return { role, basis: isNamed ? 'named' : 'acts', actor: actorOf(clause), target };
}

/** Asking the owner for a change, taking one over from it, and saving a copy are no writes. */
const INDIRECT = anyOf(
  String.raw`by \w+ing|through|via|on behalf|(?:with|using) the|(?:with|as|by) (?:\S+ ){0,3}(?:commands?|requests?|intents?)|optimistic\w*`,
  String.raw`(?:updat|refresh|replac|overwrit)\w+ .{0,60}(?:from(?! its own)|(?:on|with) (?:each|every)|arrives?)`,
  String.raw`(?:to|into) (?:\S+ ){0,2}(?:\w*storage|disk|\w*cache|indexeddb|log|flash)`,
);
const NO_PARTY = anyOf(COMMANDS.source, '(?:users?|operators?|people|staff|tests)$');
/** What a party in each role does to its own copy, or by commanding. */
const WITHIN_ROLE: Partial<Record<Role, RegExp>> = {
  command: /^(?:control|change)$/,
  mirror: /^(?:refresh|replace|update)$/,
  cache: /^(?:refresh|replace|update|overwrite)$/,
};
export const OVERSTEPS = anyOf('also|too|as well|directly|itself|themselves|back');

function isIndirect({ base, subject, whole, modal }: Clause, { role }: Setting): boolean {
  const isWithinRole = role && WITHIN_ROLE[role]?.test(base) && !modal && !OVERSTEPS.test(whole.text);
  return isWithinRole || INDIRECT.test(whole.text) || NO_PARTY.test(subject?.text ?? '');
}

const PRONOUN = opening('it|them|both$|(?:its|their) (?:single|sole|only|one)');

export function claimIn(clause: Clause, setting: Setting, previous: Claim | undefined): Claim | undefined {
  const reading = isAsserted(clause) ? readingOf(clause) : undefined;
  const isWrite = reading?.basis === 'acts' && isWriter(reading.role);
  if (!reading || (isWrite && isIndirect(clause, setting))) return undefined;
  const inherited = previous?.owners.length === 1 ? previous.owners[0] : undefined;
  const actor = reading.actor ?? (clause.passive ? undefined : (setting.party ?? setting.topic ?? inherited));
  // The verb of "the search and ranking service owns" shows that this is one name.
  const isSingular =
    !clause.passive && (clause.verb === 'be' ? / is /.test(clause.whole.text) : /^\S+s\b/.test(clause.predicate.text));
  const owners = !actor ? [] : isSingular && actor.text.includes(' and ') ? [nameIn(actor) ?? actor] : namesIn(actor);
  if (owners.length === 0) return undefined;

  const target = reading.target ?? setting.domain ?? (reading.actor ? setting.topic : undefined);
  const refersBack = target ? PRONOUN.test(target.text) : clause.passive;
  const named = refersBack ? (previous ? undefined : setting.domain) : target;
  const domains = named ? namesIn(named) : refersBack ? (previous?.domains ?? []) : [];
  const stated = asMode(clause.opener) ?? modeIn(clause.rest) ?? (clause.subject && modeIn(clause.subject));
  // "… and is its single writer" adds nothing to the claim before it.
  const continued = refersBack && !stated && previous?.owners[0]?.from === owners[0]?.from ? previous : undefined;
  // In "Rehearsal: the desk owns the cues", a label that is neither the party nor the state limits the claim.
  const topic = setting.topic && upTo(setting.topic, /[(,]| and /);
  const [topicTerms, own] = [termsOf(topic?.text ?? ''), [...owners, ...domains].flatMap(({ text }) => termsOf(text))];
  const isTopicNamed =
    overlap(termsOf(setting.topic?.text ?? ''), own) && topicTerms.filter((term) => !own.includes(term)).length < 2;
  const mode = stated ?? continued?.mode ?? setting.mode ?? (isTopicNamed ? undefined : asMode(topic));
  const underStartup = setting.role === 'startup' && isWriter(reading.role) && !/steady/i.test(clause.whole.text);
  const role = underStartup || (isWrite && continued?.role === 'startup') ? 'startup' : roleInMode(reading.role, mode);
  if (continued?.role === role) return undefined;
  const basis = role === setting.role ? 'named' : reading.basis;
  return { owners, domains, role, mode, basis, isDoubtful: !clause.isWhole };
}
