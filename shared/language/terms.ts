// Names of things, compared by their stems and their head noun.
import { perText } from '../base/per-text';
import { WORD, wordSet } from './words';

const FILLER = wordSet(`a an the of to for from by in on at and or with as is are be it this that these those each every
  any all both either only also too alone always itself ever its their s may must can will so then which who has have`);
const SAME_WORD: ReadonlyMap<string, string> = new Map([
  ['acknowledgement', 'ack'],
  ['acknowledgment', 'ack'],
  ['reconnection', 'reconnect'],
  ['entry', 'enter'],
  ['sent', 'send'],
  ['resent', 'resend'],
  ['staging', 'staging'],
  ['statuse', 'status'],
]);

/** For a word in lower case. */
export function stem(word: string): string {
  const singular = word.replace(/(?<=..)ie[sd]$/, 'y').replace(/(?<=..[^su])s$/, '');
  return (
    SAME_WORD.get(singular) ??
    singular
      .replace(/(?<=..([bgmnpt]))\1(?:ing|ed)$|(?<=...)(?:ing|(?<!e)ed|e)$/, '')
      .replace(/(?<=...)is(?=$|ation$)/, 'iz')
  );
}

const takenApart = (text: string): string[] =>
  text
    .replace(/(?<=[a-z])(?=[A-Z])/g, ' ')
    .toLowerCase()
    .match(WORD) ?? [];

/** Every word in its order, stemmed, with identifiers taken apart. */
export const stemsOf = (text: string): string[] => takenApart(text).map(stem);

/** The words that carry meaning, stemmed, with identifiers taken apart. */
export const termsOf: (text: string) => readonly string[] = perText((text) => {
  const words = takenApart(text);
  // A lone capital is a name, as in "node A", and no article.
  const name = /(?<=\w )A$/.test(text) ? ['a'] : [];
  return [...new Set(words.filter((word) => !FILLER.has(word)).map(stem)), ...name];
});

export const termSet = (text: string): ReadonlySet<string> => new Set(termsOf(text));

/** How often each term occurs. */
export function tally(terms: readonly string[]): ReadonlyMap<string, number> {
  const counts = new Map<string, number>();
  for (const term of terms) counts.set(term, (counts.get(term) ?? 0) + 1);
  return counts;
}

export const isSubset = (part: readonly string[], whole: readonly string[]): boolean =>
  part.every((term) => whole.includes(term));

export const overlap = (a: readonly string[], b: readonly string[]): boolean => a.some((term) => b.includes(term));

/** Leaves out the words of a set, unless nothing else would remain. */
export function coreOf(terms: readonly string[], generic: ReadonlySet<string>): readonly string[] {
  const core = terms.filter((term) => !generic.has(term));
  return core.length > 0 ? core : terms;
}

/** Words that tell no thing from another. */
const EMPTY = termSet('state value data current currently actual authoritative canonical same whole entire steady');

export interface Term {
  /** The noun that the other words describe: "position" in "playback position" and in "position of the playback". */
  readonly head: string;
  readonly stems: readonly string[];
  /** Equal for two names of one thing: "the playing track", "the currently playing track" and `playingTrack`. */
  readonly key: string;
}

export const termOf: (name: string) => Term = perText((name) => {
  const stems = coreOf(termsOf(name), EMPTY);
  const head = termsOf(name.split(' of ', 1)[0] ?? '').findLast((word) => stems.includes(word)) ?? stems.at(-1) ?? '';
  return { head, stems, key: stems.toSorted().join(' ') };
});

/** Whether a name is another, or may be short for it: "the clock" for "the game clock". */
export function isShortFor(short: string, long: string): boolean {
  const [part, whole] = [termOf(short), termOf(long)];
  return (
    part.head !== '' && (part.key === whole.key || (part.head === whole.head && isSubset(part.stems, whole.stems)))
  );
}

/** Whether a text holds every word of a name, in any form and order. */
export function mentions(text: string, name: string): boolean {
  const { stems } = termOf(name);
  return stems.length > 0 && isSubset(stems, termsOf(text));
}
