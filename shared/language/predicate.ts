// What a sentence says of its subject, where the caller knows the subject and holds the words after it.
import { perText } from '../base/per-text';
import { CODE_MASK } from '../document/inline';
import { clausesOf, type Clause } from './clauses';
import { ADVERBS, AUXILIARIES, HAVE } from './grammar-words';
import { wordsOf } from './words';

export interface Predicate extends Pick<Clause, 'negated' | 'tense' | 'modal' | 'condition'> {
  /** The verb as it is written, or what follows "is": "exist", "removed", "missing". */
  readonly word: string;
  readonly rest: string;
  /** "Is removed" and "is missing", unlike "removed the flag". */
  readonly isState: boolean;
}

const opensGroup = (word: string): boolean =>
  AUXILIARIES.has(word) || HAVE.has(word) || word === 'no' || word === 'not' || word === 'to';
const read = perText((text) => clausesOf(wordsOf(`${CODE_MASK} ${text}`)));

/** For words in lower case that open with an auxiliary or a negation: "does not exist yet", "no longer exists", "not found". */
export function predicateOf(words: string): Predicate | undefined {
  const text = words.trimStart();
  if (!opensGroup(text.split(' ', 3).find((word) => !ADVERBS.has(word)) ?? '')) return undefined;
  const [clause] = read(
    text
      .replace(/^no longer |^not /, 'is not ')
      .replace(/^to be /, 'will be ')
      .replace(/ no longer /, ' not '),
  );
  if (!clause?.verb) return undefined;
  const { negated, tense, modal, condition, passive, verb, predicate } = clause;
  const [word = ''] = /^[\w'-]*/.exec(predicate.text) ?? [];
  return {
    negated,
    tense,
    modal,
    condition,
    word,
    rest: predicate.text.slice(word.length),
    isState: passive || verb === 'be',
  };
}
