/** A stretch of one passage's text. It knows no position in the plan, so it outlives edits elsewhere. */
export interface Words {
  readonly text: string;
  /** Which of its entry's passages it comes from. */
  readonly source: number;
  readonly from: number;
}

/** A pattern that matches any of the given alternatives as whole words, in any letter case. */
export function anyOf(...alternatives: readonly string[]): RegExp {
  return new RegExp(String.raw`\b(?:${alternatives.join('|')})\b`, 'i');
}

/** Like `anyOf`, at the start of the text only. */
export function opening(...alternatives: readonly string[]): RegExp {
  return new RegExp(String.raw`^(?:${alternatives.join('|')})\b`, 'i');
}

const PADDING = ' .,;:!—–';

/** Leaves out the spaces and punctuation at both ends. */
export function slice(words: Words, from: number, to: number = words.text.length): Words {
  const { text } = words;
  while (from < to && PADDING.includes(text.charAt(from))) from++;
  while (to > from && PADDING.includes(text.charAt(to - 1))) to--;
  return { text: text.slice(from, to), source: words.source, from: words.from + from };
}

export function present(words: Words | undefined): Words | undefined {
  return words?.text ? words : undefined;
}

export interface Cut {
  readonly before: Words;
  readonly after: Words;
  /** The match and what follows it. */
  readonly rest: Words;
}

export function cut(words: Words, pattern: RegExp): Cut | undefined {
  const match = pattern.exec(words.text);
  if (!match) return undefined;
  const { index } = match;
  return { before: slice(words, 0, index), after: slice(words, index + match[0].length), rest: slice(words, index) };
}

export function upTo(words: Words, pattern: RegExp): Words {
  return cut(words, pattern)?.before ?? words;
}

/** Splits at a global pattern, but never inside parentheses. */
export function split(words: Words, separator: RegExp): Words[] {
  const masked = words.text.replace(/\([^()]{0,200}\)/g, (aside) => '_'.repeat(aside.length));
  const parts: Words[] = [];
  let from = 0;
  for (const match of masked.matchAll(separator)) {
    parts.push(slice(words, from, match.index));
    from = match.index + match[0].length;
  }
  parts.push(slice(words, from));
  return parts.filter(({ text }) => text !== '');
}

const LIST_SEPARATOR = /[,;] (?:and |or |nor )?| (?:and\/or|and|or|nor|plus|as well as|[+&/]) /gi;
const MAX_MEMBERS = 12;

/** The members of "a, b and c". */
export function members(words: Words): Words[] {
  return split(words, LIST_SEPARATOR).slice(0, MAX_MEMBERS);
}

const ARTICLES = /^(?:(?:only|both|either|neither|also|and|the|an?) )+/i;

export function withoutArticle(words: Words): Words {
  return cut(words, ARTICLES)?.after ?? words;
}

const FILLER = new Set(
  `a an the of to for from by in on at and or with as is are be it this that these those each every any all both either
  only also too alone always itself ever its their s may must can will so then which who has have`.split(/\s+/),
);
const SAME_WORD: Readonly<Record<string, string>> = {
  acknowledgement: 'ack',
  acknowledgment: 'ack',
  reconnection: 'reconnect',
  entry: 'enter',
  sent: 'send',
  statuse: 'status',
};

function stem(word: string): string {
  const singular = word.replace(/(?<=..)ies$/, 'y').replace(/(?<=..[^su])s$/, '');
  if (Object.hasOwn(SAME_WORD, singular)) return SAME_WORD[singular] ?? singular;
  return singular.replace(/(?<=...)(?:ing|ed|e)$/, '').replace(/(?<=...)is(?=$|ation$)/, 'iz');
}

/** Letters and digits, roughly. Unicode property classes would say it better, but take milliseconds to compile. */
export const LETTER = String.raw`a-zA-Z0-9\u00c0-\u1fff\u3040-\ud7ff`;
const WORD = new RegExp(`[${LETTER}]+`, 'g');

export const hasWords = (text: string): boolean => text.search(WORD) >= 0;

/** The words that carry meaning, stemmed, with identifiers taken apart. */
export function termsOf(text: string): string[] {
  const spaced = text.replace(/(?<=[a-z])(?=[A-Z])/g, ' ').toLowerCase();
  const words = spaced.match(WORD) ?? [];
  // A lone capital is a name, as in "node A", and no article.
  const name = /(?<=\w )A$/.test(text) ? ['a'] : [];
  return [...new Set(words.filter((word) => !FILLER.has(word)).map(stem)), ...name];
}

export function termSet(text: string): ReadonlySet<string> {
  return new Set(termsOf(text));
}

export function isSubset(part: readonly string[], whole: readonly string[]): boolean {
  return part.every((term) => whole.includes(term));
}

export function overlap(a: readonly string[], b: readonly string[]): boolean {
  return a.some((term) => b.includes(term));
}

export const NEGATION = anyOf(String.raw`not|never|no|nothing|none|neither|nor|nobody|cannot|\w+n't`);

/** An empty cell, or one of the ways in which people fill a cell that has no answer. */
export function isBlank(text: string): boolean {
  return !hasWords(text) || /^\(?(?:none|nobody|nothing|n\/a|no|never|not applicable)\b/i.test(text);
}

/** Describes the code as it is before the plan, which is usually the fault that the plan repairs. */
export const HISTORY = anyOf(
  'today|currently|at present|right now|previously|used to|until now|before this (?:plan|change)|current (?:state|code|behaviou?r|owner)|^before$',
);
