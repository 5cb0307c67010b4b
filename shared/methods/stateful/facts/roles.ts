import type { Ownership, Role } from './types';
import {
  anyOf,
  cut,
  isBlank,
  members,
  opening,
  present,
  slice,
  upTo,
  withoutArticle,
  type Words,
} from '../../../language/words';
import { termsOf } from '../../../language/terms';

const STARTUP = anyOf(
  String.raw`start[- ]?up|boot(?:strap\w*|s|ing)?|init(?:iali[sz]\w+|ial(?:ly)?)?|seed\w*|launch|cold[- ]start|at first|resets?`,
);
const ROLE_NAMES: readonly (readonly [Role, RegExp])[] = [
  ['cache', anyOf('cache[- ]only|cache holders?|holders? of (?:a|the) cache')],
  ['command', anyOf('command[- ]only|command (?:producers?|senders?|sources?)')],
  [
    'mirror',
    anyOf(
      String.raw`mirror\w*|read[- ]only|read(?:s|ers?)|read(?! (?!by|from|and|or|access|it|in|via)[a-z])|replicas?|followers?|consumers?|observers?|projections?`,
    ),
  ],
  ['steady-state', anyOf('steady(?:[- ]state)?')],
  ['cache', anyOf(String.raw`cach(?:e[sd]?|ing)|persistence`)],
  ['command', anyOf(String.raw`command(?:s|ed|ers?)?|producers?|request(?:s|ed|ers?)|intents?`)],
  ['startup', STARTUP],
  ['steady-state', anyOf('own(?:s|ers?|ed)|writ(?:es?|ers?|ten)|authorit(?:y|ative)|source of truth')],
];

/** The role that a label, column heading or "is a …" names. */
export function roleNamed(text: string): Role | undefined {
  return ROLE_NAMES.find(([, pattern]) => pattern.test(text))?.[0];
}

export const isWriter = (role: Role): boolean => role === 'startup' || role === 'steady-state';

const CONDITION_WORDS =
  'during|while|once|when|whenever|after|afterwards|before|until|if|unless|outside|otherwise|instead|thereafter|offline$|online$|except|between|under|there|then';
/** "In memory" and "in `store.ts`" say where, and "in charge" says who. */
const IN_MODE = String.raw`in(?! (?:charge|control|memory|place|its|their|\S*[/.]\w|(?:the |an? )?(?:\w+ )?(?:store|database|table|file|reducer)\b))`;
const CONDITION = anyOf(
  IN_MODE,
  CONDITION_WORDS,
  'at(?= (?:start|boot|launch|first))|on(?= (?:start|boot|launch|first|fail|re-?(?:connect|start|load|cover|sum|open|join)))',
  'for(?= .{0,30}(?:mode|until|duration))',
  'from (?:then|that)',
);
const TAIL = new RegExp(
  `${CONDITION.source}|${anyOf('in|from|to|into|by|through|via|with|as|for|on|at|so|that|which|every|each time|directly|itself|too|locally|back(?= to| into|$)|alone|(?<!-)only|including|using').source}| ?\\(`,
  'i',
);
const STEADY =
  /\b(?:(?:in|during|at) (?:the )?)?steady[- ]state\b|\b(?:at all times|from (?:then|there|that point) on|thereafter|afterwards|after (?:that|start-?up|boot\w*|init\w*)|normally|(?:for )?the rest of the time)\b|\bin (?:all|every|both) modes?\b|^(?:all|any|always|both|every)\b/gi;
const EMPTY_MODE = new Set(termsOf('mode during while when once running owner writer single sole'));

/** The mode to which some words limit a claim, if they do. */
export function asMode(words: Words | undefined): Words | undefined {
  const terms = termsOf(words?.text.replace(STEADY, '') ?? '');
  const refersBack = /\b(?:it is|(?:that|this) mode)\b/i.test(words?.text ?? '');
  return refersBack || terms.some((term) => !EMPTY_MODE.has(term)) ? words : undefined;
}

/** An aside that holds a path or an identifier is a citation, and no mode. */
const CITATION = /^(?!.{0,40} mode\b).{0,80}?(?:[/_]|\w\.\w|[a-z][A-Z])/;

export function modeIn(words: Words): Words | undefined {
  const stated = cut(words, CONDITION)?.rest;
  const aside = cut(words, /\(/)?.after;
  const found = stated ?? (aside && !CITATION.test(aside.text) && !roleNamed(aside.text) ? aside : undefined);
  return found && asMode(upTo(found, /\)|, the | and (?:is|\w+s) /));
}

/** The noun phrase with which some words begin. */
export function nameIn(words: Words): Words | undefined {
  const bare = withoutArticle(words);
  const name = upTo(cut(bare, /^steady[- ]state /i)?.after ?? bare, TAIL);
  return isBlank(name.text) ? undefined : name;
}

const APPOSITION = opening('an?|its|not|never|i\\.e|e\\.g|namely|that is|which|who|see|single|sole|exclusively');

/** The names in "the hub, the phone and the watch", leaving out remarks about them. */
export function namesIn(words: Words): Words[] {
  const list = upTo(withoutArticle(words), /,? (?:not|never|but|rather than|including|which|such as|because) /i);
  const names: Words[] = [];
  for (const [index, member] of members(list).entries()) {
    // "By the hub and by the phone" names two, unless each has a mode of its own.
    const bare = modeIn(list) ? member : (cut(member, /^(?:also )?(?:by|of) /)?.after ?? member);
    const name = index > 0 && APPOSITION.test(member.text) ? undefined : nameIn(bare);
    if (name && termsOf(name.text).length > 0) names.push(name);
    // What follows "the queue from the phone and …" belongs to the phone.
    if (name && / (?:from|to|by|with|through|via|when|while|if) /.test(member.text)) break;
  }
  return names;
}

/** "Owner of the queue (offline)" and "Queue owner" name their state as well as their role. */
export function domainInLabel(label: Words): Words | undefined {
  const named = cut(label, /\b(?:owner|writer|authority|truth|mirrors?) (?:of|for) /i)?.after;
  const title = cut(label, /^[^,]{0,40}, /)?.after ?? label;
  const prefix = cut(title, /(?: has (?:exactly |only )?(?:one|a single))? (?:owner|writer)$/i)?.before;
  const isRoleWord = prefix && (roleNamed(prefix.text) || /^(?:single|sole|only|the|state)$|mode/i.test(prefix.text));
  return present(named ?? (isRoleWord ? undefined : prefix));
}

/** What is left of "Phone (mirror-only)" or "The hub owns" without the role. */
export function partyInLabel(label: Words): Words | undefined {
  const party = cut(label, / \(| (?:alone |also )?(?:owns\b|(?:writes|mirrors|reads|caches)$)|-owned\b/i)?.before;
  return party && (!roleNamed(party.text) || / owns\b/.test(label.text)) ? withoutArticle(slice(party, 0)) : undefined;
}

export interface Claim {
  readonly owners: readonly Words[];
  readonly domains: readonly Words[];
  readonly role: Role;
  readonly mode: Words | undefined;
  readonly basis: Ownership['basis'];
  readonly statement: Words;
}

/** A claim before its statement is known. */
export type Found = Omit<Claim, 'statement'>;

/** To own something "at start-up" is to be its startup owner. */
export function roleInMode(role: Role, mode: Words | undefined): Role {
  const isStartup = mode && STARTUP.test(mode.text) && !/\b(?:after|once|outside|except|steady)\b/i.test(mode.text);
  return role === 'steady-state' && isStartup ? 'startup' : role;
}
