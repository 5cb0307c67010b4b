// Sentences and their halves between semicolons, labels and all, for facts that any statement may give.
import { perInline } from '../document/inline';
import type { Inline, Piece } from '../document/model';
import { clausesOf, type Clause } from './clauses';
import { EVERYDAY_WORDS } from './everyday-words';
import { AUXILIARIES } from './grammar-words';
import { wordsIn } from './sentences';
import { termsOf } from './terms';
import { VERB_FORMS } from './verbs';
import { split, wordSet, type Words } from './words';

/** Its `text` has its code masked, and that of its `words` has not. */
export interface Statement extends Piece {
  readonly words: Words;
}

const END = String.raw`(?<!\b(?:e\.g|i\.e|vs|etc|cf))[.!?;]\)? `;
const MAX_LENGTH = 600;

const ENDS = new RegExp(END);

/** For text that is no passage, such as the words on one side of a path. */
export const splitStatements = (text: string): string[] => text.split(ENDS);

const splitAt = (end: RegExp): ((inline: Inline) => readonly Statement[]) =>
  perInline((inline) =>
    split(wordsIn(inline), end).map((words) => {
      const { from, text, prose = '' } = words;
      return { words, from, to: from + text.length, text: prose.slice(from, from + text.length) };
    }),
  );

export const statementsIn = splitAt(new RegExp(END, 'g'));

/** Like `cue`, for the first statement that passes a test. It is given the statement's text with its code masked. */
export const statementWhere = (
  test: (text: string, statement: Statement) => unknown,
): ((inline: Inline) => Statement | undefined) =>
  perInline((inline) => statementsIn(inline).find((each) => test(each.text, each)));

/** The same stretches with their punctuation, so that together they give back the whole passage. */
export function statementsWithStops(inline: Inline): Piece[] {
  const { prose } = inline;
  const starts = statementsIn(inline).map(({ from }, index) => (index === 0 ? 0 : prose.lastIndexOf(' ', from) + 1));
  return starts.map((from, index) => {
    const text = prose.slice(from, starts[index + 1]).trimEnd();
    return { text, from, to: from + text.length };
  });
}

/** For the text of a tag, in which the items of a list run on. */
export const statementsInTag = splitAt(new RegExp(String.raw`${END}| [-*] (?=[A-Z\uFFFC])`, 'g'));

/** None for a statement that is too long to be read. */
export const clausesIn = ({ words }: Statement): readonly Clause[] =>
  words.text.length > MAX_LENGTH ? [] : clausesOf(words);

/** The terms of a text that not every plan would use. */
export const uncommonTerms = (text: string): string[] =>
  termsOf(text).filter((term) => !EVERYDAY_WORDS.has(term) && !term.endsWith('ly'));

const OTHER_PAST =
  wordSet(`was were did didn't wasn't weren't couldn't fell paid saw seen came stood froze hung sat spent
  told woke sold blew ate rang flew rose sank forgot bought caught underpaid overpaid`);
const ADJECTIVE_AFTER = wordSet('is are be being a an the every of more well to');

/** The first word of a text that can only be a past form. It needs no clause, so it finds verbs that no list holds. */
export function pastFormIn(text: string): string | undefined {
  const words = text.toLowerCase().match(/[a-z][a-z'-]*/g) ?? [];
  return words.find((word, index) => {
    const isPast =
      OTHER_PAST.has(word) || VERB_FORMS.get(word)?.form === 'participle' || /^[a-z]{2,}[^e-]ed$/.test(word);
    // "Scoped tokens are …"
    if (index === 0 && AUXILIARIES.has(words[2] ?? '')) return false;
    return isPast && !ADJECTIVE_AFTER.has(words[index - (words[index - 1]?.endsWith('ly') ? 2 : 1)] ?? '');
  });
}
