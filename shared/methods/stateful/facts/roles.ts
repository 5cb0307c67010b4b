// The five roles and the modes that limit them, and what labels settle of either.
import type { Notation } from '../../../language/fields';
import { termSet, termsOf } from '../../../language/terms';
import { anyOf, cut, NEGATION, present, upTo, withoutArticle, type Words } from '../../../language/words';
import type { Ownership, Role } from './types';

export const STARTUP = anyOf(
  String.raw`start[- ]?up|boot(?:strap\w*|s|ing)?|init(?:iali[sz]\w+|ial(?:ly)?)?|seed\w*|launch|cold[- ]start|power[- ]\w+|at first|resets?`,
);
const ROLE_NAMES: readonly (readonly [Role, RegExp])[] = [
  ['cache', anyOf('cache[- ](?:only|holders?)')],
  ['command', anyOf('command[- ](?:only|producers?)')],
  ['mirror', anyOf(String.raw`mirror\w*|read(?:[- ]only| by|s|ers?|$)|replicas?|followers?|consumers?|observers?`)],
  ['steady-state', anyOf('steady')],
  ['cache', anyOf('cach(?:e[sd]?|ing)|persistence|kept by')],
  ['command', anyOf('command(?:s|ed|ers?)?|producers?|request(?:s|ed|ers?)|intents?')],
  ['startup', STARTUP],
  ['steady-state', anyOf('own(?:s|ers?|ed)|writ(?:es?|ers?|ten)|authorit(?:y|ative)|source of truth|in charge')],
];
export const ROLE_OF_FIELD: Readonly<Record<string, Role>> = {
  startup: 'startup',
  owner: 'steady-state',
  mirrors: 'mirror',
  commands: 'command',
  cache: 'cache',
};

/** The role that a label, column heading or "is a …" names. */
export const roleNamed = (text: string, notation?: Notation): Role | undefined =>
  ROLE_OF_FIELD[notation?.fieldOf(text) ?? ''] ?? ROLE_NAMES.find(([, pattern]) => pattern.test(text))?.[0];

export const isWriter = (role: Role | undefined): boolean => role === 'startup' || role === 'steady-state';

const CONDITION = anyOf(
  'in(?! (?:charge|memory|place|its|their))|during|while|once|when|whenever|after|before|until|if|unless|outside',
  'otherwise|instead|offline$|online$|except|between|under|there|then|for(?= .{0,30}(?:mode|until))',
  '(?:at|on)(?= (?:start|boot|launch|first|fail|re-?(?:connect|start|load|cover|sum|open|join)))',
);
const ALWAYS =
  /\b(?:steady[- ]state|at all times|(?:from )?(?:then|there|that point)(?: on)?|thereafter|after(?:wards| (?:that|start-?up|boot\w*|init\w*))|normally|(?:all|every|both) modes?)\b|^(?:all|any|always|both)\b/gi;
const EMPTY_MODE = termSet('mode during while when once running owner writer single sole');
/** A path or an identifier says where, and not when. */
const PLACE = /^(?!.{0,40} mode\b).{0,80}?(?:[/_]|\w\.\w|[a-z][A-Z]|\b(?:store|database|table|file|reducer)$)/;

/** The mode to which some words limit a claim, if they do. */
export function asMode(words: Words | undefined): Words | undefined {
  const text = words?.text ?? '';
  if (/^in /i.test(text) && PLACE.test(text)) return undefined;
  const refersBack = /\b(?:it is|(?:that|this) mode|^there)\b/i.test(text);
  return refersBack || termsOf(text.replace(ALWAYS, '')).some((term) => !EMPTY_MODE.has(term)) ? words : undefined;
}

export function modeIn(words: Words): Words | undefined {
  const aside = cut(words, /\(/)?.after;
  const found =
    cut(words, CONDITION)?.rest ?? (aside && !PLACE.test(aside.text) && !roleNamed(aside.text) ? aside : undefined);
  return found && asMode(upTo(found, /\)|, the | and (?:is|\w+s) /));
}

/** To own something "at start-up", or "until" another does, is to be its startup owner. */
export function roleInMode(role: Role, mode: Words | undefined): Role {
  const text = mode?.text ?? '';
  const isStartup =
    /^(?:until|before)\b/i.test(text) ||
    (STARTUP.test(text) && !/\b(?:after|once|outside|except|steady)\b/i.test(text));
  return role === 'steady-state' && isStartup ? 'startup' : role;
}

/** "Owner of the queue" and "Queue owner" name their state as well as their role. */
export function domainInLabel(label: Words): Words | undefined {
  const named = cut(label, /\b(?:owner|writer|authority|truth|mirrors?) (?:of|for) /i)?.after;
  const prefix = cut(cut(label, /^[^,]{0,40}, /)?.after ?? label, /(?: has .{1,16})? (?:owner|writer)$/i)?.before;
  const isRoleWord =
    prefix && (roleNamed(prefix.text) || /^(?:single|sole|only|the|state)$|mode|line$/i.test(prefix.text));
  return present(named ?? (isRoleWord ? undefined : prefix));
}

export interface Claim {
  readonly owners: readonly Words[];
  readonly domains: readonly Words[];
  readonly role: Role;
  readonly mode: Words | undefined;
  readonly basis: Ownership['basis'];
  /** From a clause that was not read whole. */
  readonly isDoubtful?: boolean;
}

/** What the labels, lead-ins or other cells around a sentence have settled. */
export interface Setting {
  readonly notation?: Notation;
  readonly role?: Role | undefined;
  readonly party?: Words | undefined;
  readonly domain?: Words | undefined;
  readonly mode?: Words | undefined;
  /** A label that is no role and no mode. It names a party or a piece of state, whichever the sentence lacks. */
  readonly topic?: Words | undefined;
  /** Whether the topic stands nearer than the role. */
  readonly isTopicNearest?: boolean;
}

const MODE_LABEL = /\b(?:modes?|phase)\b|^(?:in|during|while|when|once|after|before|until|offline|online)\b/i;
const TITLE = /^(?:notes?|rules?|roles|state|summary|examples?|details|also|\w?\d+)$/i;

/** Reads labels that are given from the inside out. The nearest has the last word. */
export function settingOf(labels: readonly Words[], outer: Setting): Setting {
  return labels.reduceRight((setting: Setting, label): Setting => {
    const role = NEGATION.test(label.text) ? undefined : roleNamed(label.text, setting.notation);
    if (!role && MODE_LABEL.test(label.text)) return { ...setting, mode: asMode(label) };
    if (!role) return { ...setting, topic: TITLE.test(label.text) ? setting.topic : label, isTopicNearest: true };
    // "Phone (mirror-only)", "The hub owns".
    const before = cut(label, / \(| (?:alone |also )?(?:owns\b|(?:writes|mirrors|reads|caches)$)|-owned\b/i)?.before;
    const party = before && !roleNamed(before.text) ? withoutArticle(before) : undefined;
    const mode = party ? undefined : (modeIn(label) ?? cut(label, /(?<=\bmode|^o\w+line),? /i)?.before);
    return {
      ...setting,
      isTopicNearest: false,
      role,
      mode: mode ?? setting.mode,
      party: party ?? setting.party,
      domain: domainInLabel(label) ?? setting.domain,
    };
  }, outer);
}
