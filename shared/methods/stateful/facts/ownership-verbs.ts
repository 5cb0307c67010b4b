import type { Clause } from '../../../language/clauses';
import { domainInLabel, isWriter, roleNamed, type Claim } from './roles';
import type { Role } from './types';
import type { VerbClass } from '../../../language/verbs';
import { anyOf, cut, NEGATION, present, upTo, type Words } from '../../../language/words';

/** What a clause's verb says: who has which role for what. */
export interface Reading {
  readonly role: Role;
  readonly basis: Claim['basis'];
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
export const COMMANDS = anyOf('commands?|requests?|intents?|proposals?');
const HOLDS_AUTHORITY =
  /^(?:the )?(?:(?:sole|exclusive|full|final|write) ){0,2}(?:authority|ownership|control|say|access) (?:over|of|for|on|to) /i;
const AGENT = /(?:^| )(?:\w+ly |only )?by /i;

export function actorOf({ passive, rest, subject }: Clause): Words | undefined {
  return passive ? cut(rest, AGENT)?.after : subject;
}

export function readingOf(clause: Clause): Reading | undefined {
  if (['be', 'become', 'remain', 'stay'].includes(clause.base)) return readCopula(clause);
  return readIdiom(clause) ?? readDeed(clause);
}

/** "Has authority over", "belongs to", "share ownership of". */
function readIdiom({ base, subject, rest, passive }: Clause): Reading | undefined {
  const owns = (actor: Words | undefined, target: Words | undefined): Reading | undefined =>
    target && { role: 'steady-state', basis: 'named', actor, target };
  if (base === 'belong') return owns(cut(rest, /\bto /)?.after, subject);
  if (!passive) return owns(subject, cut(rest, HOLDS_AUTHORITY)?.after);
  const shared = base === 'share' && subject ? cut(subject, /\bownership of /i)?.after : undefined;
  return owns(cut(rest, /\b(?:between|by|among) /)?.after, shared);
}

function roleOf({ verb, base, rest, whole }: Clause): Role | undefined {
  if (base === 'move' && /\b(?:directly\b|itself$)/.test(rest.text)) return 'steady-state';
  if (verb === 'send' && COMMANDS.test(whole.text)) return 'command';
  if (verb === 'send' && /\b(?:value|copy|state|corrections?) back to\b(?!.{0,40} for )/.test(rest.text))
    return 'steady-state';
  if (verb === 'keep' && /\b(?:mirror|read-only|replica)\b/.test(rest.text)) return 'mirror';
  return verb && ROLE_OF_VERB[verb];
}

function objectOf({ base, subject, rest, passive }: Clause, role: Role): Words | undefined {
  if (role === 'command' && base !== 'command') return cut(rest, /\b(?:commands?|requests?|intents?) for /)?.after;
  if (passive) return subject;
  const into = base === 'append' || base === 'insert' ? /\b(?:to|into) / : /^(?:back |directly )?(?:to|into) /;
  return present(cut(rest, isWriter(role) ? into : /^(?:\S+ ){0,2}(?:copy|mirror|replica) of /)?.after ?? rest);
}

function readDeed(clause: Clause): Reading | undefined {
  const { verb, base, rest } = clause;
  const role = roleOf(clause);
  // "Writes the queue" claims the queue, but "writes edits to its outbox" claims no edits.
  const isClaim = base === 'write' && !/\b(?:to|into|back)\b/i.test(rest.text);
  const basis = verb === 'own' || base === 'mirror' || base === 'cache' || isClaim ? 'named' : 'acts';
  return role && { role, basis, actor: actorOf(clause), target: objectOf(clause, role) };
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
