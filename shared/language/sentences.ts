import { perInline } from '../document/inline';
import type { Inline, Piece } from '../document/model';
import { anyOf, cut, present, slice, split, type Words } from './words';

export interface Sentence {
  /** What stands before a colon or dash, here or earlier in the paragraph: "Mirror-only". */
  readonly label: Words | undefined;
  /** Whether the label stands before this very sentence. */
  readonly opens: boolean;
  readonly body: Words;
}

/** Longer sentences are read this far, which bounds the work of every pattern that follows. */
const MAX_LENGTH = 600;
const MAX_SENTENCES = 60;
const MAX_STRUCK = 20;
const MAX_LABEL_WORDS = 9;
export const FULL_STOP = /(?<!\b(?:e\.g|i\.e|vs|etc|cf))[.!?] /g;
/** "**AT-1** A scan sends …" numbers a sentence, and is no part of it. */
const ITEM_ID = /^(?:[A-Z]{1,4}-?|\d{1,2}\.)\d{1,3}[a-z]?$/;
/** An arrow mostly joins a signal to its action. After one of the method's own terms it is a colon. */
const LABEL_END =
  /: |：| [—–-] |—| (?:→|->) (?<=^(?:[\w -]{0,30}(?: owner|-only|entry only|on mirrored state)|cache update|active send|positive|negative) \S+ )/i;
/** "**Owner — the hub.**" holds a label and its answer. */
const ROLE_AND_PARTY = /\b(?:owner|writer|only)(?::| [—–-]) \S/i;
/** A subject, a verb and more: "The hub owns the queue: …" is a statement, where "The hub owns: …" is a label. */
const STATEMENT =
  /\S (?:may|must|cannot|never|owns|is|are|writes|sends|depends) (?:not |never )?(?!not$|never$|on$)\S/i;
const LACKS_SUBJECT = /^(?:may|must|can) (?:not |never )?(?:depend|read|use|be)\b/i;
const NAMES_A_GROUP = anyOf('(?:that|which|who|what) (?:may|must|is|are)|(?:path|test)(?= ?[(,])');

/** What a passage says. What is struck through is no longer said. */
export function wordsIn({ text, prose, struck }: Inline, source = 0): Words {
  const standing = (all: string): string =>
    struck
      .slice(0, MAX_STRUCK)
      .reduce((rest, { from, to }) => rest.slice(0, from) + ' '.repeat(to - from) + rest.slice(to), all);
  return slice({ text: standing(text), prose: standing(prose), source, from: 0 }, 0);
}

/** The sentences of a passage, kept while it is unchanged. `spanOf` in `entries.ts` gives their places. */
export const sentencesIn: (inline: Inline) => readonly Sentence[] = perInline((inline) =>
  sentencesOf(wordsIn(inline), inline),
);

export function sentencesOf(words: Words, inline: Inline): Sentence[] {
  const sentences: Sentence[] = [];
  const bold = inline.strong[0]?.from === 0 ? inline.strong[0] : undefined;
  const runsIn =
    bold &&
    words.text.slice(bold.to - 1, bold.to + 2).includes('. ') &&
    isLabel(bold.text) &&
    !ROLE_AND_PARTY.test(bold.text);
  let label = runsIn ? slice(words, 0, bold.to) : undefined;
  const numbered =
    bold && ITEM_ID.test(bold.text) && /^ [A-Z]/.test(words.text.slice(bold.to, bold.to + 2)) ? bold.to : 0;
  let opens = label !== undefined;
  for (const whole of split(slice(words, runsIn ? bold.to : numbered), FULL_STOP).slice(0, MAX_SENTENCES)) {
    // Lines that each open with a bold label run together into one paragraph.
    const isBold = ({ from, to }: Piece): boolean => from === whole.from && to >= from + whole.text.length;
    if (runsIn && !opens && inline.strong.slice(0, MAX_SENTENCES).some(isBold) && isLabel(whole.text)) {
      [label, opens] = [whole, true];
      continue;
    }
    let body = slice(whole, 0, Math.min(whole.text.length, MAX_LENGTH));
    const colon = cut(body, LABEL_END);
    const isCode = colon && inline.code.some(({ from, to }) => from < colon.after.from && colon.after.from < to);
    if (colon && !isCode && present(colon.after) && isLabel(colon.before.text) && !opens) {
      [label, body, opens] = [colon.before, colon.after, true];
    }
    sentences.push({ label, opens, body });
    opens = false;
  }
  return sentences;
}

function isLabel(text: string): boolean {
  const plain = text.replace(/\([^()]*\)/g, '');
  if (plain.includes('(') || plain.split(' ').length > MAX_LABEL_WORDS) return false;
  return !STATEMENT.test(plain) || LACKS_SUBJECT.test(plain) || NAMES_A_GROUP.test(plain);
}
