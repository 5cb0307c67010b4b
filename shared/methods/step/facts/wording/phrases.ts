import type { Inline, Piece } from '../../../../document/model';
import { sentencesOf } from '../sentences';

/** A match with the words of its sentence on either side. */
export interface Phrase extends Piece {
  readonly before: string;
  readonly after: string;
}

const REACH = 240;

/** The first match in each sentence that `accept` keeps. The pattern must be global. */
export function phrasesIn(
  inline: Inline,
  source: string,
  pattern: RegExp,
  accept: (phrase: Phrase) => boolean,
): Phrase[] {
  if (source.search(pattern) < 0) return [];
  return sentencesOf(inline).flatMap(({ from: start, to: end }) => {
    for (const { index, 0: text } of source.slice(start, end).matchAll(pattern)) {
      const [from, to] = [start + index, start + index + text.length];
      const before = inline.text.slice(Math.max(start, from - REACH), from);
      const phrase = { text, from, to, before, after: inline.text.slice(to, Math.min(end, to + REACH)) };
      if (accept(phrase)) return [phrase];
    }
    return [];
  });
}
