import { clausesOf, type Clause } from '../../../language/clauses';
import type { Draft } from '../../../language/entries';
import { NO_NOTATION } from '../../../language/fields';
import { labelsIn } from '../../../language/notation';
import { nameIn, namesIn } from '../../../language/noun-phrases';
import type { Sentence } from '../../../language/sentences';
import { anyOf, cut, HISTORY, isBlank, members, slice, upTo, type Words } from '../../../language/words';
import { actorOf, claimIn, OVERSTEPS } from './ownership-clause';
import {
  asMode,
  domainInLabel,
  isWriter,
  modeIn,
  roleInMode,
  roleNamed,
  settingOf,
  type Claim,
  type Setting,
} from './roles';
import type { Role } from './types';

const SETS_A_MODE = anyOf(
  '(?<!(?:by|all|every|any|both|across) )modes?|offline|fail-?over|fall-?back|outage|exception',
);
const ROLE_FRAGMENT = /^(?:the )?(?:(?:single|sole|only|startup|steady-state) (?:writer|owner)|owner of|\w+-only)\b/i;
const MAX_NAME_WORDS = 4;

export function claimsInProse(sentences: readonly Sentence[], outer: Setting): Draft<Claim>[] {
  const claims: Draft<Claim>[] = [];
  let carried: Words | undefined;
  for (const [index, { label, opens, body }] of sentences.entries()) {
    const clauses = clausesOf(body);
    const isUndone =
      clauses[0]?.verb === 'remove' && /^(?:we|this|)$/i.test(clauses[0].subject?.text.split(' ')[0] ?? '');
    if (isUndone || HISTORY.test(body.text) || HISTORY.test(label?.text ?? '') || /\brespectively\b/.test(body.text))
      continue;
    const labelled = settingOf(label ? [label] : [], outer);
    const setting = { ...labelled, mode: labelled.mode ?? carried };
    // "Queue — owner: the hub; mirrors: the phone".
    const fields = labelsIn(body, setting.notation ?? NO_NOTATION).filter((field) =>
      roleNamed(field.label.text, setting.notation),
    );
    const head = fields[0] && slice(body, 0, fields[0].label.from - body.from);
    const answers = opens || (index === 0 && !setting.isTopicNearest);
    const found = [
      ...inSentence(head ?? body, answers, setting, claims.at(-1)),
      ...fields.flatMap((field) => inSentence(field.words, true, settingOf([field.label], setting), undefined)),
    ];
    claims.push(...found.map((claim) => ({ ...claim, statement: body })));
    // "In preview mode there is no stage. The desk owns the cue list."
    carried =
      found.length > 0 ? undefined : (asMode(clauses[0]?.opener) ?? (SETS_A_MODE.test(body.text) ? body : undefined));
  }
  return claims;
}

/** `answers` is set for the sentence that comes straight after a label or lead-in. */
function inSentence(body: Words, answers: boolean, setting: Setting, previous: Claim | undefined): Claim[] {
  // "The handset, sole writer of the route".
  const titled = cut(body, /, (?:the |as )?(?=(?:sole|single|only) (?:writer|owner) of )/);
  if (titled && !clausesOf(titled.before)[0]?.verb)
    return fromFragment(titled.after, { ...setting, party: titled.before });
  const claims: Claim[] = [];
  const clauses = clausesOf(body);
  for (const [index, clause] of clauses.entries()) {
    if (clause.verb) {
      const claim = claimIn(clause, setting, claims.at(-1) ?? previous);
      if (answers && index === 0) claims.push(...roleFromLabel(clause, setting, claim));
      if (claim) claims.push(claim);
    } else if (index === 0 && ROLE_FRAGMENT.test(body.text)) {
      const party = setting.party ?? (answers ? undefined : previous?.owners[0]);
      claims.push(...fromFragment(clause.whole, { ...setting, party }));
    } else if (answers && !clauses[0]?.verb && (index === 0 || claims.length > 0)) {
      claims.push(...fromFragment(clause.whole, setting));
    }
  }
  return claims;
}

/** "Mirror-only: the kiosk …" makes the kiosk a mirror, whatever it goes on to say. */
function roleFromLabel(clause: Clause, setting: Setting, claim: Claim | undefined): Claim[] {
  const { role, party, domain, mode, topic } = setting;
  if (!role || claim?.role === role || (isWriter(role) && (claim || clause.negated))) return [];
  const actor = party ?? actorOf(clause) ?? (clause.passive ? undefined : topic);
  return actor ? [named(namesIn(actor), role, domain, modeIn(clause.rest) ?? mode)] : [];
}

function named(owners: readonly Words[], role: Role, state: Words | undefined, mode: Words | undefined): Claim {
  return { owners, role, mode, domains: state ? namesIn(state) : [], basis: 'named' };
}

const NO_STATE = /[/_.]|\b(?:modes?|only|in|during|while|when|once|until|via|offline)\b/i;
const WRITES = /^(?:also |may |can )?(?:over)?writes?\b/;
const ROLE_ASIDE = /^(?:\S+ )?(?:\w+-only|mirror|cache|writer|owner|authoritative)$/i;

/** A line without a verb: "Startup owner: the hub", "Queue: the hub (sole writer)", "Phone: mirror-only". */
export function fromFragment(words: Words, setting: Setting): Claim[] {
  if (isBlank(words.text)) return [];
  const { party, domain, topic, mode } = setting;
  const holder = party ?? topic;
  const ownRole = roleNamed(upTo(words, / \(|, | for | of /).text);
  if (ownRole && holder && (!setting.role || ROLE_FRAGMENT.test(words.text))) {
    const role = setting.role === 'startup' && isWriter(ownRole) ? 'startup' : ownRole;
    return [named(namesIn(holder), role, domainInLabel(words) ?? domain, modeIn(words) ?? mode)];
  }
  if (party && setting.role) return [named([party], setting.role, words, modeIn(words) ?? mode)];

  // "The hub for the queue, the phone for the volume", "Hub (party mode), phone (solo mode)".
  const scope = members(words).filter(({ text }) => / for /.test(text)).length > 1 ? undefined : cut(words, /,? for /);
  const list = scope?.before ?? upTo(words, /,? (?:which\w*|who\w*|not|never|because) /);
  const names = namesIn(list).map(({ from }) => from);
  const parts = members(list);
  const shared = parts.length === 2 && !nameIn(parts[1] ?? words) ? modeIn(words) : undefined;
  return parts.flatMap((part): Claim | Claim[] => {
    const owner = nameIn(part);
    if (!owner || owner.text.split(' ').length > MAX_NAME_WORDS || !(names.includes(owner.from) || modeIn(part)))
      return [];
    const opened = cut(part, /\(/)?.after;
    const aside = opened && upTo(opened, /\)/);
    const asideRole = aside && ROLE_ASIDE.test(aside.text) ? roleNamed(aside.text) : undefined;
    const role = (setting.role === 'startup' ? undefined : asideRole) ?? setting.role;
    // With no state named yet, "the desk (cue list)" names it.
    const asideState = asideRole || NO_STATE.test(aside?.text ?? '') ? undefined : aside;
    const state = scope?.after ?? cut(part, / for /)?.after ?? domain ?? topic ?? asideState;
    const limit =
      (state === aside && state ? undefined : modeIn(part)) ?? (scope && modeIn(scope.after)) ?? shared ?? mode;
    if (!role) return [];
    // "The kiosk (writes corrections back)".
    if (role === 'mirror' && aside && WRITES.test(aside.text) && OVERSTEPS.test(aside.text))
      return [named([owner], role, state, mode), { ...named([owner], 'steady-state', state, mode), basis: 'acts' }];
    return named([owner], roleInMode(role, limit), state, limit);
  });
}
