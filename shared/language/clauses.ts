import { CODE_MASK } from '../document/inline';
import {
  ADVERBS,
  ARTICLES,
  AUXILIARIES,
  BE,
  CONJUNCTIONS,
  DETERMINERS,
  FUTURE,
  HAVE,
  MAY,
  MODALS,
  NEGATORS,
  OBJECT_PRONOUNS,
  PAST,
  PERMISSIONS,
  PREPOSITIONS,
  PRONOUNS,
  STANDS_ALONE,
  SUBORDINATORS,
  WOULD,
} from './grammar-words';
import { ALSO_NOUNS, gerundOf, VERB_FORMS, type VerbClass } from './verbs';
import { cut, grammarOf, LETTER, opening, present, slice, split, upTo, type Words } from './words';

/** One verb with what stands around it. A shallow reading: enough for the short, plain sentences of a plan. */
export interface Clause {
  readonly whole: Words;
  /** A phrase that opens the sentence: "In preview mode", "When the socket reopens". */
  readonly opener: Words | undefined;
  /** Carried over to "… and writes it", and absent in a fragment such as "owns the queue". */
  readonly subject: Words | undefined;
  /** Absent where no verb was found; `rest` then holds the whole clause. */
  readonly verb: VerbClass | undefined;
  readonly base: string;
  /** The verb and all that follows it. */
  readonly predicate: Words;
  readonly rest: Words;
  readonly negated: boolean;
  readonly passive: boolean;
  /** The noun phrase straight after the verb. */
  readonly object: Words | undefined;
  /** What narrows it from behind: "unless the session changed", "when it drifts". */
  readonly condition: Words | undefined;
  /** `may` permits, `must` demands, and `would` only supposes ("would", "could", "might"). */
  readonly modal: 'may' | 'must' | 'would' | undefined;
  /** `order` is the imperative. Absent without a verb. */
  readonly tense: 'past' | 'present' | 'future' | 'order' | undefined;
  /** Its verb and subject are certain, and no further verb or "not" hides in it. Warn on no other clause. */
  readonly isWhole: boolean;
}

interface Token {
  readonly word: string;
  readonly from: number;
  readonly to: number;
}

const isAdverb = (word: string): boolean => ADVERBS.has(word) || /(?<!app|supp|rep)ly$/.test(word);

const TOKEN = new RegExp(String.raw`[${LETTER}_${CODE_MASK}](?:[${LETTER}_${CODE_MASK}'/-]|\.(?=\w))*`, 'g');

function tokensOf(words: Words): Token[] {
  return [...grammarOf(words).matchAll(TOKEN)].map(({ 0: word, index }) => ({
    word: word.toLowerCase(),
    from: index,
    to: index + word.length,
  }));
}

const CLAUSE_BREAK =
  /; |(?<! by| on| upon| from| of): | [—–] |,? (?:but|so that|whereas|because|although) |, (?:so|while(?= the \w+ \w+s )) /gi;
const COORDINATOR = /,? (?:and|(?<! (?:is|are|be|will|must|may|can|should) )then|or) |, (?:which )?/g;
const OPENER = opening(
  'in|during|while|once|when|whenever|after|before|until|on|upon|at|if|outside|for|otherwise|offline|under|from',
  'with|without|should|as (?:long|soon) as|throughout|inside|within|since|any time|each time|every time|afterwards|normally|online|t?here(?= the )',
);
const OPENER_END =
  /, |(?<=^from (?:then|there|that point) on|^t?here) |(?<!^\w+| (?:of|to|from|in|on|by|with|is|has)) (?=(?:the|only|no|each|it|we|an?) )/i;
const NEGATIVE_SUBJECT = opening('no|none|nothing|neither|nobody');

const readings = new WeakMap<Words, readonly Clause[]>();

/** Read once for each `Words` object, so that every rule may ask again. */
export function clausesOf(sentence: Words): readonly Clause[] {
  const earlier = readings.get(sentence);
  if (earlier) return earlier;
  const clauses: Clause[] = [];
  readings.set(sentence, clauses);
  let opener: Words | undefined;
  for (const part of split(sentence, CLAUSE_BREAK)) {
    const opened = takeOpener(part);
    opener = opened.opener ?? opener;
    for (const piece of coordinated(opened.body)) clauses.push(parse(piece, opener, clauses.at(-1)));
  }
  return clauses;
}

function takeOpener(words: Words): { opener: Words | undefined; body: Words } {
  const ends = OPENER.test(words.text) ? [cut(words, /, (?!and |or )/), cut(words, OPENER_END)] : [];
  const end = ends.find((each) => each && findVerb(tokensOf(each.after)) !== undefined);
  if (!end) return { opener: undefined, body: words };
  // "At start-up the hub loads the list, and …": the comma belongs to a later clause.
  const early = end.after.text.startsWith('which') ? cut(words, OPENER_END) : undefined;
  return { opener: (early ?? end).before, body: (early ?? end).after };
}

/** Splits at "and" or a comma only where both sides have a verb, so that lists of nouns stay whole. */
function coordinated(words: Words): Words[] {
  const pieces: Words[] = [];
  let from = 0;
  const parts = split(words, COORDINATOR);
  for (const [index, part] of parts.entries()) {
    const previous = parts[index - 1];
    if (!previous) continue;
    const left = slice(words, from, previous.from - words.from + previous.text.length);
    if (startsClause(tokensOf(part), left) && findVerb(tokensOf(left)) !== undefined) {
      pieces.push(left);
      from = part.from - words.from;
    }
  }
  return [...pieces, slice(words, from)];
}

function startsClause(tokens: readonly Token[], left: Words): boolean {
  const index = findVerb(tokens);
  if (index === undefined) return false;
  const before = tokens.slice(0, index).filter(({ word }) => !isAdverb(word));
  if (before.some(({ word }, place) => place > 0 && SUBORDINATORS.has(word))) return false;
  const isBareVerb = before.length === 0 && VERB_FORMS.get(tokens[index]?.word ?? '')?.form === 'base';
  const next = wordAt(tokens, index + 1);
  if (!isBareVerb || OBJECT_PRONOUNS.has(next)) return true;
  // After "must not", a bare verb is still under that ban, and stays in its clause.
  return ARTICLES.has(next) && !tokensOf(left).some(({ word }) => AUXILIARIES.has(word) || word === 'to');
}

/** The index at which the verb group starts. A word that may be a noun is taken only if nothing better follows. */
function findVerb(tokens: readonly Token[]): number | undefined {
  let doubtful: number | undefined;
  for (const [index, { word }] of tokens.entries()) {
    if (index > 0 && SUBORDINATORS.has(word)) {
      const modal = tokens.findIndex((token, place) => place > index + 1 && MODALS.has(token.word));
      if (doubtful !== undefined && tokens[doubtful + 1]?.word !== word) return doubtful;
      if (modal >= 0) return modal;
      if (CONJUNCTIONS.has(word) && !tokens.slice(index).some((token) => NEGATORS.has(token.word))) return undefined;
    }
    if (AUXILIARIES.has(word) || goesOnTo(tokens, index)) return index;
    const likelihood = verbLikelihood(tokens, index);
    // In "Remove the flag the worker reads", the order is the clause.
    const opensObject = (ALSO_NOUNS.has(word) ? ARTICLES : DETERMINERS).has(wordAt(tokens, 1));
    if (likelihood === 'sure' || (likelihood === 'possible' && index === 0 && opensObject)) return index;
    if (likelihood === 'possible') doubtful ??= index;
  }
  return doubtful;
}

type Likelihood = 'sure' | 'possible' | 'no';

const wordAt = (tokens: readonly Token[], index: number): string => tokens[index]?.word ?? '';

function verbLikelihood(tokens: readonly Token[], index: number): Likelihood {
  const [word, next] = [wordAt(tokens, index), wordAt(tokens, index + 1)];
  const known = VERB_FORMS.get(word);
  if (!known) return unlistedVerb(tokens, index);
  if (AUXILIARIES.has(next)) return 'no';
  const previous = wordBefore(tokens, index);
  if (previous === 'that' && index === 1 && known.form === 'base') return 'no';
  if (opensNounPhrase(previous) && previous !== 'it') return STANDS_ALONE.has(previous) ? 'possible' : 'no';
  if (known.form === 'participle') {
    const opensPassive = next === '' ? known.verb === 'replay' || known.verb === 'send' : followsParticiple(next);
    if (previous === '') return opensPassive ? 'sure' : 'no';
    // The past tense looks like the participle of "a target chosen in the console".
    if (PRONOUNS.has(previous) || ARTICLES.has(next) || OBJECT_PRONOUNS.has(next)) return 'sure';
    return ARTICLES.has(wordAt(tokens, 0)) && (next === '' || next === 'no') ? 'possible' : 'no';
  }
  if (known.verb === 'have' && previous !== '') return 'sure';
  if (previous === '' && known.form === 'base' && next !== '' && next !== 'of') {
    const opensObject = DETERMINERS.has(next) || next.startsWith(CODE_MASK) || /[/.]/.test(next);
    if (opensObject || !ALSO_NOUNS.has(word)) return 'possible';
  }
  if (DETERMINERS.has(next)) return previous !== '' || known.form === 'singular' ? 'sure' : 'possible';
  if (known.form === 'singular' && !ALSO_NOUNS.has(known.base)) return 'sure';
  if (next === '' || (known.form === 'base' && !hasPluralSubject(tokens, index))) return 'no';
  const isNounPhrase = VERB_FORMS.get(next)?.form === 'base' && !ALSO_NOUNS.has(next);
  return isNounPhrase || next === 'from' || next === 'of' || next === 'refresh' ? 'no' : 'possible';
}

/** The nearest word before a place that is no adverb, or an empty string. */
function wordBefore(tokens: readonly Token[], index: number): string {
  return tokens.slice(Math.max(0, index - 4), index).findLast(({ word }) => !isAdverb(word))?.word ?? '';
}

const goesOnTo = (tokens: readonly Token[], index: number): boolean =>
  /^continues?$/.test(wordAt(tokens, index)) && wordAt(tokens, index + 1) === 'to';
const opensNounPhrase = (word: string): boolean => DETERMINERS.has(word) || PREPOSITIONS.has(word);
const followsParticiple = (word: string): boolean => PREPOSITIONS.has(word) || isAdverb(word) || word === 'once';

/** Any word in -s or -ed that an article follows. */
function unlistedVerb(tokens: readonly Token[], index: number): Likelihood {
  const word = wordAt(tokens, index);
  const looksSingular = ARTICLES.has(wordAt(tokens, index + 1)) && /^[a-z]{3,}(?:[^su']s|ed)$/.test(word);
  return looksSingular && !opensNounPhrase(wordBefore(tokens, index)) ? 'possible' : 'no';
}

/** A verb's base form needs one: "the tabs show", "the hub and the phone show". */
function hasPluralSubject(tokens: readonly Token[], index: number): boolean {
  const [word, previous] = [wordAt(tokens, index), wordBefore(tokens, index)];
  if (previous === '') return false;
  if (/[^su]s$|^they$|^we$/.test(previous) || wordAt(tokens, index - 1) === 'both') return true;
  if (VERB_FORMS.get(word)?.verb === 'own' || wordAt(tokens, index + 1) === 'ownership') return true;
  const isSurelyVerb = !ALSO_NOUNS.has(word) || word === 'write' || word === 'mirror';
  return isSurelyVerb && tokens.slice(0, index).some((token) => token.word === 'and');
}

const CONDITION =
  /(?:^|,? )(?=(?:only )?(?:if|unless|when|whenever|while|until|except|once(?= (?:the|it|an?|.{1,40} (?:is|are|has)) )) )/i;
const OBJECT_END =
  /(?:^|,? )(?:to|from|in|into|on|at|by|for|with|without|as|via|through|if|unless|when|whenever|while|until|after|before|during|that|which|so)\b| \(/i;
const LAST_PREPOSITION = /^.{0,200}(?:\b(?:to|by|from|in|into|on|with|for)|, and) /;
const MAX_SUBJECT_WORDS = 12;

const CAUSATIVE = /^(?:(?:do not|don't|never) )?(?:let|have|make|allow) (?=\S)/i;

/** "Let the phone write it" says that the phone writes it, and "Make the hub the owner" that the hub is. */
function parseCaused(whole: Words, opener: Words | undefined): Clause | undefined {
  const inner = cut(whole, CAUSATIVE)?.after;
  const tokens = inner ? tokensOf(inner) : [];
  const isHead = ({ word }: Token, index: number, isSure = false): boolean => {
    if (index === 0 || DETERMINERS.has(wordAt(tokens, index - 1))) return false;
    if (VERB_FORMS.get(word)?.form !== 'base') return word === 'the' && /^make/i.test(whole.text);
    return (
      isSure ||
      !ALSO_NOUNS.has(word) ||
      DETERMINERS.has(wordAt(tokens, index + 1)) ||
      wordAt(tokens, index + 1).startsWith(CODE_MASK)
    );
  };
  // After "let" there is a verb, even if it could be a noun.
  const head =
    tokens.find((token, index) => isHead(token, index)) ??
    (/^let /i.test(whole.text) ? tokens.find((token, index) => isHead(token, index, true)) : undefined);
  if (!inner || !head) return undefined;
  const subject = upTo(slice(inner, 0, head.from), / to$/);
  const { verb = 'be', base = 'be' } = VERB_FORMS.get(head.word) ?? {};
  const rest = slice(inner, verb === 'be' ? head.from : head.to);
  return {
    whole,
    opener,
    subject,
    verb,
    base,
    rest,
    predicate: slice(inner, head.from),
    passive: false,
    object: present(upTo(rest, OBJECT_END)),
    condition: cut(rest, CONDITION)?.rest,
    negated: /^(?:do|never)/i.test(whole.text),
    modal: undefined,
    tense: 'order',
    isWhole:
      !tokens.some(({ word }) => AUXILIARIES.has(word)) &&
      !tokensOf(subject).some(({ word }) => SUBORDINATORS.has(word) || word === 'sure'),
  };
}

function parse(whole: Words, opener: Words | undefined, previous: Clause | undefined): Clause {
  const caused = parseCaused(whole, opener);
  if (caused?.isWhole) return caused;
  const tokens = tokensOf(whole);
  const start = findVerb(tokens);
  const plain = {
    whole,
    opener,
    base: '',
    predicate: whole,
    rest: whole,
    negated: false,
    passive: false,
    object: undefined,
    condition: undefined,
    modal: undefined,
    tense: undefined,
    isWhole: false,
  };
  if (start === undefined) return { ...plain, subject: undefined, verb: undefined };

  let first = start;
  while (first > 0 && (isAdverb(tokens[first - 1]?.word ?? '') || tokens[first - 1]?.word === 'neither')) first--;
  const head = headOfGroup(tokens, start);
  const group = tokens.slice(first, head).map(({ word }) => word);
  const { word = '', from = whole.text.length, to = whole.text.length } = tokens[head] ?? {};
  const known =
    VERB_FORMS.get(word) ?? (head > start && !BE.has(wordAt(tokens, head - 1)) ? gerundOf(word) : undefined);
  const hasBe = group.some((helper) => BE.has(helper));
  const isActive = group.some((helper) => PERMISSIONS.has(helper)) && group.at(-1) !== 'be';
  const isParticiple = known?.form === 'participle' || /(?:ed|^read|set|run|cast)$/.test(word);
  const isPerfect = group.some((helper) => HAVE.has(helper.replace("n't", '')));
  const passive =
    !isActive &&
    (hasBe ? isParticiple : known?.form === 'participle' && first === 0 && !isPerfect && previous?.tense !== 'past');
  const isCopula = hasBe && !passive && !isActive;

  const own = present(upTo(slice(whole, 0, tokens[first]?.from), /, which$/));
  const refersBack = !own || /^(?:it|they|which|and)$/i.test(own.text);
  // In "is owned by the hub, which also seeds it", the subject that carries over is the hub.
  const agent = previous?.passive && !passive && !own ? cut(previous.rest, /^by /)?.after : undefined;
  // In "passes to the unit, which writes it", it is the unit.
  const isRelative = whole.prose?.endsWith(', which ', whole.from) && previous?.verb && !previous.negated;
  const antecedent = isRelative ? present(cut(previous.rest, LAST_PREPOSITION)?.after ?? previous.rest) : undefined;
  const subject = refersBack ? (agent ?? antecedent ?? previous?.subject) : own;
  const rest = slice(whole, isCopula ? from : to);
  const has = (words: ReadonlySet<string>): boolean => group.some((helper) => words.has(helper));
  const isOrder = !own && known?.form === 'base' && !has(MODALS) && !hasBe && (!subject || previous?.tense === 'order');
  const isPast = has(PAST) || isPerfect || (isParticiple && known?.form !== 'base' && !hasBe && !passive);
  const narrowed = cut(rest, CONDITION);
  const before = tokens.slice(0, first);
  const after = tokensOf(narrowed?.before ?? rest).slice(1);
  return {
    whole,
    opener,
    subject,
    verb: isCopula ? 'be' : (known?.verb ?? 'other'),
    base: isCopula ? 'be' : (known?.base ?? word),
    predicate: slice(whole, from),
    rest,
    negated:
      group.some((helper) => NEGATORS.has(helper)) ||
      NEGATIVE_SUBJECT.test(subject?.text ?? '') ||
      NEGATIVE_SUBJECT.test(rest.text),
    passive,
    object: present(upTo(rest, OBJECT_END)),
    condition: narrowed?.rest,
    modal: has(WOULD) ? 'would' : has(MAY) ? 'may' : has(MODALS) || has(PERMISSIONS) ? 'must' : undefined,
    tense: isOrder ? 'order' : has(FUTURE) ? 'future' : isPast ? 'past' : 'present',
    isWhole:
      (known !== undefined || group.length > 0) &&
      before.length <= MAX_SUBJECT_WORDS &&
      !before.some(
        (token, index) => index > 0 && SUBORDINATORS.has(token.word) && (token.word !== 'which' || index < first - 1),
      ) &&
      !after.some(
        (token, index) => (AUXILIARIES.has(token.word) && after[index - 1]?.word !== 'to') || token.word === 'not',
      ),
  };
}

/** Skips "must not", "is only ever" and "is allowed to" to reach the verb that carries the meaning. */
function headOfGroup(tokens: readonly Token[], start: number): number {
  let index = start;
  for (; index < tokens.length; index++) {
    const word = tokens[index]?.word ?? '';
    const next = tokens[index + 1]?.word;
    if ((PERMISSIONS.has(word) && (next === 'to' || next === 'from')) || goesOnTo(tokens, index)) index++;
    else if (/^(?:keep|continue)s?$/.test(word) && gerundOf(next ?? '')) return index + 1;
    else if (HAVE.has(word) && formsPerfect(tokens, index)) continue;
    else if (!AUXILIARIES.has(word) && word !== 'not' && next !== 'longer' && (!isAdverb(word) || word.includes('-')))
      break;
  }
  return index;
}

/** "Has not yet read", but not "has a cached copy". */
function formsPerfect(tokens: readonly Token[], index: number): boolean {
  const head = tokens
    .slice(index + 1, index + 5)
    .find(({ word }) => !isAdverb(word) && word !== 'not' && word !== 'never');
  return (
    head !== undefined &&
    (VERB_FORMS.get(head.word)?.form === 'participle' || /^(?:been|read|set|run|\w{3,}ed)$/.test(head.word))
  );
}
