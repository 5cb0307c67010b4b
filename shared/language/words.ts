import type { Piece } from '../document/model';

/** A stretch of one passage's text. It knows no position in the plan, so it outlives edits elsewhere. */
export interface Words {
  readonly text: string;
  /** Which of its entry's passages it comes from. */
  readonly source: number;
  readonly from: number;
  /** The whole passage with its code masked, so that `npm run build` holds no verb. */
  readonly prose?: string | undefined;
}

/** Any text as words, such as a cell's or a name's. Prefer `sentencesIn`, which is cached and knows what is code. */
export const wordsOf = (text: string): Words => slice({ text, source: 0, from: 0 }, 0);

/** The text without its code and its asides, at the same length. */
export function grammarOf({ text, from, prose }: Words): string {
  return (prose?.slice(from, from + text.length) ?? text).replace(/\([^()]{0,200}\)/g, (aside) =>
    '\0'.repeat(aside.length),
  );
}

/** Every match of a global pattern, with its place. */
export const piecesIn = (text: string, pattern: RegExp, offset = 0): Piece[] =>
  [...text.matchAll(pattern)].map(({ index, 0: found }) => ({
    text: found,
    from: offset + index,
    to: offset + index + found.length,
  }));

export const wordSet = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/));

/** A pattern that matches any of the given alternatives as whole words, in any letter case. */
export function anyOf(...alternatives: readonly string[]): RegExp {
  return new RegExp(String.raw`\b(?:${alternatives.join('|')})\b`, 'i');
}

/** Like `anyOf`, at the start of the text only. */
export function opening(...alternatives: readonly string[]): RegExp {
  return new RegExp(String.raw`^(?:${alternatives.join('|')})\b`, 'i');
}

const PADDING = ' .,;:!—–。；：';

/** Leaves out the spaces and punctuation at both ends. */
export function slice(words: Words, from: number, to: number = words.text.length): Words {
  const { text } = words;
  while (from < to && PADDING.includes(text.charAt(from))) from++;
  while (to > from && PADDING.includes(text.charAt(to - 1))) to--;
  return { text: text.slice(from, to), source: words.source, from: words.from + from, prose: words.prose };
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

/** Splits at a global pattern, but never inside code or parentheses. */
export function split(words: Words, separator: RegExp): Words[] {
  const masked = grammarOf(words);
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

/** The members of "a, b and c", also where that is written as code. */
export function members(words: Words): Words[] {
  return split({ ...words, prose: undefined }, LIST_SEPARATOR)
    .slice(0, MAX_MEMBERS)
    .map((member) => ({ ...member, prose: words.prose }));
}

const ARTICLES = /^(?:(?:only|both|either|neither|also|and|the|an?) )+/i;

export function withoutArticle(words: Words): Words {
  return cut(words, ARTICLES)?.after ?? words;
}

/** Letters and digits, roughly. Unicode property classes would say it better, but take milliseconds to compile. */
export const LETTER = String.raw`a-zA-Z0-9\u00c0-\u1fff\u3040-\ud7ff`;
export const WORD = new RegExp(`[${LETTER}]+`, 'g');

export const hasWords = (text: string): boolean => text.search(WORD) >= 0;

export const NEGATION = anyOf(String.raw`not|never|no|nothing|none|neither|nor|nobody|cannot|\w+n't`);

/** An empty cell, or one of the ways in which people fill a cell that has no answer. */
export function isBlank(text: string): boolean {
  return !hasWords(text) || /^\(?(?:none|nobody|nothing|n\/a|no|never|not applicable)\b/i.test(text);
}

/** Describes the code as it is before the plan, which is usually the fault that the plan repairs. */
export const HISTORY = anyOf(
  "today(?!'s)|(?<!\\b(?:the|an?|is|are) )currently|(?<=\\b(?:is|are) )currently(?! \\w+ing)|at present|right now|previously|used to|until now|before this (?:plan|change)|current (?:state|code|behaviou?r|owner)|^before$",
);
