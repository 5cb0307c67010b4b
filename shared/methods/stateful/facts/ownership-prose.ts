import { clausesOf, type Clause } from '../../../language/clauses';
import { fromFragment, ROLE_FRAGMENT } from './ownership-fragment';
import { settingOf, type Setting } from './ownership-setting';
import { actorOf, COMMANDS, readingOf, type Reading } from './ownership-verbs';
import { asMode, isWriter, modeIn, nameIn, namesIn, roleInMode, roleNamed, type Claim, type Found } from './roles';
import type { Sentence } from '../../../language/sentences';
import { anyOf, cut, HISTORY, opening, split, upTo, type Cut, type Words } from '../../../language/words';
import { overlap, termsOf } from '../../../language/terms';

const PRONOUN = opening('it|them|both$|(?:its|their) (?:single|sole|only|one)');
/** Asking the owner for a change, or taking one over from it, is no write. */
const INDIRECT = anyOf(
  String.raw`by (?:(?:send|ask|issu|call|dispatch|post|emitt|submitt)ing|request\w*|command\w*)|only from|through|via|on behalf`,
  String.raw`(?:with|as) (?:\S+ ){0,3}(?:commands?|requests?|intents?)`,
  String.raw`(?:updat|refresh|replac)\w+ .{0,60}(?:from|on (?:each|every)|arrives?)|optimistic(?:ally)?|on (?:the )?screen|for display`,
);
/** Saving a copy is no write to the state. */
const INTO_STORAGE = /\b(?:to|into) (?:\S+ ){0,2}(?:\w*storage|disk|\w*cache|indexeddb|log|flash)\b/i;
/** Opens a sentence that names the part of the owner which does the work. */
const NARROWS = opening('specifically|concretely|in practice|that is');
const REMOVES = opening('(?:we |this (?:plan|change|PR) )(?:will )?(?:remove|delete|drop|stop)s?');
const SETS_A_MODE = anyOf(
  '(?<!(?:by|all|every|any|both|across) )modes?|offline|fail-?over|fall-?back|outage|exception',
);
/** A longer line without a label is a sentence whose verb was not recognised. */
const MAX_FRAGMENT_LENGTH = 60;
const FIELD_END = /(?:[;,]| [·|/]) (?=[\w -]{1,30}: )/g;

export function claimsInProse(sentences: readonly Sentence[], outer: Setting): Claim[] {
  const claims: Claim[] = [];
  let carried: Words | undefined;
  for (const [index, sentence] of sentences.entries()) {
    const { label, opens, body } = sentence;
    if (HISTORY.test(body.text) || HISTORY.test(label?.text ?? '') || /\brespectively\b/.test(body.text)) continue;
    if (REMOVES.test(body.text) || (claims.length > 0 && NARROWS.test(body.text))) continue;
    const labelled = settingOf(label ? [label] : [], outer);
    const setting = { ...labelled, mode: labelled.mode ?? carried };
    const found = inFields(body, setting) ?? inSentence(sentence, opens || index === 0, setting, claims.at(-1));
    claims.push(...found.map((claim) => ({ ...claim, statement: body })));
    carried = found.length > 0 ? undefined : modeSetBy(body);
  }
  return claims;
}

/** "Queue — owner: the hub; mirrors: the phone". */
function inFields(body: Words, setting: Setting): Found[] | undefined {
  if (!setting.topic || !body.text.includes(': ')) return undefined;
  const fields = split(body, FIELD_END).map((field) => cut(field, /(?<=^[\w -]{1,30}): /));
  if (!fields.every((field): field is Cut => field !== undefined && roleNamed(field.before.text) !== undefined))
    return undefined;
  return fields.flatMap(({ before, after }) =>
    inSentence({ label: before, opens: true, body: after }, true, settingOf([before], setting), undefined),
  );
}

/** "In preview mode there is no stage. The desk owns the cue list." */
function modeSetBy(sentence: Words): Words | undefined {
  return asMode(clausesOf(sentence)[0]?.opener) ?? (SETS_A_MODE.test(sentence.text) ? sentence : undefined);
}

/** `answers` is set for the sentence that comes straight after a label or lead-in. */
function inSentence(
  { label, opens, body }: Sentence,
  answers: boolean,
  setting: Setting,
  previous: Found | undefined,
): Found[] {
  const clauses = clausesOf(body);
  // Under "Owners" and then "Examples:", a bare line names no owner.
  const isBareAnswer = label !== undefined || (!setting.isTopicNearest && body.text.length < MAX_FRAGMENT_LENGTH);
  const takesFragments = answers && !clauses[0]?.verb && (isBareAnswer || ROLE_FRAGMENT.test(body.text));
  const takesRole = answers && (opens || !setting.role || !isWriter(setting.role));
  const claims: Found[] = [];
  for (const [index, clause] of clauses.entries()) {
    if (clause.verb) {
      const found = fromClause(clause, setting, claims.at(-1) ?? previous);
      claims.push(...(takesRole && index === 0 ? roleFromLabel(clause, setting, found) : []), ...found);
    } else if (takesFragments && (index === 0 || claims.length > 0)) {
      claims.push(...fromFragment(clause.whole, setting));
    } else if (index === 0 && previous?.owners.length === 1 && ROLE_FRAGMENT.test(body.text)) {
      // "Owner: the hub. Sole writer of the queue."
      claims.push(...fromFragment(clause.whole, { ...setting, party: previous.owners[0] }));
    }
  }
  return claims;
}

/** "Mirror-only: the kiosk …" makes the kiosk a mirror, whatever it goes on to say. */
function roleFromLabel(clause: Clause, setting: Setting, found: readonly Found[]): Found[] {
  const { role, party, domain, mode, topic } = setting;
  if (!role || found.some((claim) => claim.role === role)) return [];
  if (isWriter(role) && (found.length > 0 || clause.negated)) return [];
  const actor = party ?? actorOf(clause) ?? (clause.passive ? undefined : topic);
  const domains = domain ? namesIn(domain) : [];
  return actor ? [{ owners: namesIn(actor), domains, role, mode: modeIn(clause.rest) ?? mode, basis: 'named' }] : [];
}

function fromClause(clause: Clause, setting: Setting, previous: Found | undefined): Found[] {
  const reading = clause.negated ? undefined : readingOf(clause);
  const isWrite = reading?.basis === 'acts' && isWriter(reading.role);
  if (!reading || (isWrite && isIndirect(clause, setting))) return [];
  const owners = ownersOf(clause, reading, setting, previous);
  if (owners.length === 0) return [];

  const target = reading.target ?? setting.domain ?? (reading.actor ? setting.topic : undefined);
  const refersBack = target ? PRONOUN.test(target.text) : clause.passive;
  const named = refersBack ? (previous ? undefined : setting.domain) : target;
  const domains = named ? namesIn(named) : refersBack ? (previous?.domains ?? []) : [];
  const stated = asMode(clause.opener) ?? modeIn(clause.rest) ?? (clause.subject && modeIn(clause.subject));
  // "… and is its single writer" adds nothing to the claim before it.
  const continued = refersBack && !stated && previous?.owners[0]?.from === owners[0]?.from ? previous : undefined;
  const mode = stated ?? continued?.mode ?? setting.mode ?? modeInTopic(setting, [...owners, ...domains]);
  const underStartup = setting.role === 'startup' && isWriter(reading.role) && !/steady/i.test(clause.whole.text);
  const role = underStartup || (isWrite && continued?.role === 'startup') ? 'startup' : roleInMode(reading.role, mode);
  if (continued?.role === role) return [];
  return [{ owners, domains, role, mode, basis: role === setting.role ? 'named' : reading.basis }];
}

function ownersOf(clause: Clause, reading: Reading, setting: Setting, previous: Found | undefined): Words[] {
  const inherited = previous?.owners.length === 1 ? previous.owners[0] : undefined;
  const actor = reading.actor ?? (clause.passive ? undefined : (setting.party ?? setting.topic ?? inherited));
  if (!actor) return [];
  // The verb of "the search and ranking service owns" shows that this is one name.
  const hasSingularVerb =
    clause.verb === 'be' ? /(?:^| )is /.test(clause.whole.text) : /^\S+s\b/.test(clause.predicate.text);
  const isSingular = !clause.passive && hasSingularVerb && actor.text.includes(' and ');
  return (isSingular ? [nameIn(actor)] : namesIn(actor)).filter((owner) => owner !== undefined);
}

const INTO_ITS_COPY = /^it (?:with|on|when)\b|\b(?:to|in) (?!the (?:owner|server))/;
const OVERSTEPS = anyOf('also|too|directly|itself|back|may|can');
const PEOPLE = /\b(?:users?|operators?|people|staff|tests)$/i;

/** A remote "controls" by commanding, a mirror or cache holder refreshes its own copy, and a person acts through some party. */
function isIndirect({ base, subject, rest, whole }: Clause, { role }: Setting): boolean {
  const commands =
    role === 'command' && ['control', 'change'].includes(base) && !/\b(?:directly|itself)\b/.test(rest.text);
  const caches = role === 'cache' && INTO_ITS_COPY.test(rest.text) && !/\bback\b/.test(rest.text);
  const follows =
    (role === 'mirror' || role === 'cache') &&
    ['refresh', 'replace', 'update'].includes(base) &&
    !OVERSTEPS.test(whole.text);
  const actor = subject?.text ?? '';
  return (
    commands ||
    caches ||
    follows ||
    INDIRECT.test(whole.text) ||
    INTO_STORAGE.test(rest.text) ||
    COMMANDS.test(actor) ||
    PEOPLE.test(actor)
  );
}

/** In "Rehearsal: the desk owns the cues", a label that is neither the party nor the state limits the claim. */
function modeInTopic({ topic }: Setting, names: readonly Words[]): Words | undefined {
  const terms = termsOf(topic ? upTo(topic, /[(,]| and /).text : '');
  const named = names.flatMap(({ text }) => termsOf(text));
  // "CLI batch export" is more than the CLI.
  const isName = overlap(named, termsOf(topic?.text ?? '')) && terms.filter((term) => !named.includes(term)).length < 2;
  return isName ? undefined : asMode(topic);
}
