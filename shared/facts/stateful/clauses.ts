import { ALSO_NOUNS, VERB_FORMS, wordSet, type VerbClass } from './verbs';
import { cut, LETTER, opening, present, slice, split, type Words } from './words';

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
  /** Has "may", "must" or the like. */
  readonly modal: boolean;
}

interface Token {
  readonly word: string;
  readonly from: number;
  readonly to: number;
}

const MODALS = wordSet("may must can cannot can't shall should will won't mustn't shouldn't might");
const BE = wordSet("is are be isn't aren't gets");
const AUXILIARIES = new Set([...MODALS, ...BE, ...wordSet("does do doesn't don't never")]);
const NEGATORS = wordSet(`not never cannot can't won't mustn't shouldn't isn't aren't doesn't don't no neither
  forbidden prohibited barred`);
const ADVERBS = wordSet(
  'only also merely always ever then still alone just itself now again both longer therefore first',
);
const PERMISSIONS = wordSet('allowed permitted able forbidden prohibited barred free');
const DETERMINERS = wordSet('the a an its their it them this these those each every no any one another all nothing');
const ARTICLES = wordSet('the a an its');
const OBJECT_PRONOUNS = wordSet('it them their');
const PREPOSITIONS = wordSet('of from to in on at by for with into as and or');
const CONJUNCTIONS = wordSet('while when if because unless');
const SUBORDINATORS = wordSet('that which who while when once if because until unless after before whose where');

const HAVE = wordSet('has have');
const HAS_AUTHORITY = /\b(?:authority|ownership|control|say|access)\b/;

const isAdverb = (word: string): boolean => ADVERBS.has(word) || /(?<!app|supp|rep)ly$/.test(word);

const TOKEN = new RegExp(String.raw`[${LETTER}_](?:[${LETTER}_'/-]|\.(?=\w))*`, 'g');

function tokensOf(text: string): Token[] {
  const masked = text.replace(/\([^()]*\)/g, (aside) => ' '.repeat(aside.length));
  return [...masked.matchAll(TOKEN)].map(({ 0: word, index }) => ({
    word: word.toLowerCase(),
    from: index,
    to: index + word.length,
  }));
}

const CLAUSE_BREAK = /; |: | [—–] |,? (?:but|so that|whereas|because|although) |, (?:so|while(?= the \w+ \w+s )) /gi;
const COORDINATOR = /,? (?:and|then|or) |, (?:which )?/g;
const OPENER = opening(
  'in|during|while|once|when|whenever|after|before|until|on|upon|at|if|outside|for|otherwise|offline|under|from',
  'with|without|should|as (?:long|soon) as|throughout|inside|within|since|any time|each time|every time|afterwards|normally|online',
);
const OPENER_END =
  /, |(?<=^from (?:then|there|that point) on) |(?<!^\w+| (?:of|to|from|in|on|by|with|is|has)) (?=(?:the|only|no|each|it|an?) )/i;
const NEGATIVE_SUBJECT = opening('no|none|nothing|neither|nobody');

export function clausesOf(sentence: Words): Clause[] {
  const clauses: Clause[] = [];
  let opener: Words | undefined;
  for (const part of split(sentence, CLAUSE_BREAK)) {
    const opened = takeOpener(part);
    opener = opened.opener ?? opener;
    for (const piece of coordinated(opened.body)) clauses.push(parse(piece, opener, clauses.at(-1)));
  }
  return clauses;
}

function takeOpener(words: Words): { opener: Words | undefined; body: Words } {
  const end = OPENER.test(words.text) ? (cut(words, /, (?!and |or )/) ?? cut(words, OPENER_END)) : undefined;
  const isOpener = end && findVerb(tokensOf(end.after.text)) !== undefined;
  if (!isOpener) return { opener: undefined, body: words };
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
    if (startsClause(tokensOf(part.text)) && findVerb(tokensOf(left.text)) !== undefined) {
      pieces.push(left);
      from = part.from - words.from;
    }
  }
  return [...pieces, slice(words, from)];
}

function startsClause(tokens: readonly Token[]): boolean {
  const index = findVerb(tokens);
  if (index === undefined) return false;
  const before = tokens.slice(0, index).filter(({ word }) => !isAdverb(word));
  if (before.some(({ word }, place) => place > 0 && SUBORDINATORS.has(word))) return false;
  const isBareVerb = before.length === 0 && VERB_FORMS.get(tokens[index]?.word ?? '')?.form === 'base';
  return !isBareVerb || OBJECT_PRONOUNS.has(tokens[index + 1]?.word ?? '');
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
    if (AUXILIARIES.has(word)) return index;
    const likelihood = verbLikelihood(tokens, index);
    if (likelihood === 'sure') return index;
    if (likelihood === 'possible') doubtful ??= index;
  }
  return doubtful;
}

function verbLikelihood(tokens: readonly Token[], index: number): 'sure' | 'possible' | 'no' {
  const known = VERB_FORMS.get(tokens[index]?.word ?? '');
  const previous = tokens.slice(Math.max(0, index - 4), index).findLast(({ word }) => !isAdverb(word))?.word;
  const next = tokens[index + 1]?.word ?? '';
  if (
    index > 0 &&
    HAVE.has(tokens[index]?.word ?? '') &&
    HAS_AUTHORITY.test(
      tokens
        .slice(index, index + 5)
        .map(({ word }) => word)
        .join(' '),
    )
  )
    return 'sure';
  const isSingularVerb = !known && /^[a-z]{3,}[^su']s$/.test(tokens[index]?.word ?? '') && ARTICLES.has(next);
  if (isSingularVerb && !DETERMINERS.has(previous ?? '') && !PREPOSITIONS.has(previous ?? '')) return 'possible';
  if (!known || AUXILIARIES.has(next)) return 'no';
  if (previous !== undefined && previous !== 'it' && (DETERMINERS.has(previous) || PREPOSITIONS.has(previous))) {
    return previous === 'nothing' || previous === 'each' || previous === 'one' ? 'possible' : 'no';
  }
  if (known.form === 'participle') {
    if (previous === undefined && next === '' && (known.verb === 'replay' || known.verb === 'send')) return 'sure';
    return previous === undefined && (PREPOSITIONS.has(next) || isAdverb(next) || next === 'once') ? 'sure' : 'no';
  }
  if (DETERMINERS.has(next)) return previous !== undefined || known.form === 'singular' ? 'sure' : 'possible';
  if (known.form === 'singular' && !ALSO_NOUNS.has(known.base)) return 'sure';
  if (next === '') return 'no';
  if (
    known.form === 'base' &&
    !(previous && (/[^su]s$|^they$|^we$/.test(previous) || known.verb === 'own' || next === 'ownership'))
  )
    return 'no';
  const isNounPhrase = VERB_FORMS.get(next)?.form === 'base' && !ALSO_NOUNS.has(next);
  return isNounPhrase || next === 'from' || next === 'of' || next === 'refresh' ? 'no' : 'possible';
}

function parse(whole: Words, opener: Words | undefined, previous: Clause | undefined): Clause {
  const tokens = tokensOf(whole.text);
  const start = findVerb(tokens);
  const plain = {
    whole,
    opener,
    base: '',
    predicate: whole,
    rest: whole,
    negated: false,
    passive: false,
    modal: false,
  };
  if (start === undefined) return { ...plain, subject: undefined, verb: undefined };

  let first = start;
  while (first > 0 && (isAdverb(tokens[first - 1]?.word ?? '') || tokens[first - 1]?.word === 'neither')) first--;
  const head = headOfGroup(tokens, start);
  const group = tokens.slice(first, head).map(({ word }) => word);
  const { word = '', from = whole.text.length, to = whole.text.length } = tokens[head] ?? {};
  const known = VERB_FORMS.get(word);
  const hasBe = group.some((helper) => BE.has(helper));
  const isActive = group.some((helper) => PERMISSIONS.has(helper)) && group.at(-1) !== 'be';
  const isParticiple = known?.form === 'participle' || /(?:ed|^read|set|run|cast)$/.test(word);
  const passive = !isActive && (hasBe ? isParticiple : known?.form === 'participle');
  const isCopula = hasBe && !passive && !isActive;

  const own = present(slice(whole, 0, tokens[first]?.from));
  const refersBack = !own || /^(?:it|they|which|and)$/i.test(own.text);
  // In "is owned by the hub, which also seeds it", the subject that carries over is the hub.
  const agent = previous?.passive && !passive && !own ? cut(previous.rest, /^by /)?.after : undefined;
  const subject = refersBack ? (agent ?? previous?.subject) : own;
  const rest = slice(whole, isCopula ? from : to);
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
    modal: group.some((helper) => MODALS.has(helper) || PERMISSIONS.has(helper)),
  };
}

/** Skips "must not", "is only ever" and "is allowed to" to reach the verb that carries the meaning. */
function headOfGroup(tokens: readonly Token[], start: number): number {
  let index = start;
  for (; index < tokens.length; index++) {
    const word = tokens[index]?.word ?? '';
    const next = tokens[index + 1]?.word;
    if (PERMISSIONS.has(word) && (next === 'to' || next === 'from')) index++;
    else if (!AUXILIARIES.has(word) && word !== 'not' && next !== 'longer' && (!isAdverb(word) || word.includes('-')))
      break;
  }
  return index;
}
