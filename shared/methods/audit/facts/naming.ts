import type { PlanContext } from '../../../core/types';
import { perInline } from '../../../document/inline';
import type { Inline, Located } from '../../../document/model';
import { perContext } from '../../../core/per-context';
import { cue } from '../../../document/points';
import { LEADING_TAG, matrixOf } from './matrix';
import { perText } from '../../../base/per-text';
import type { MatrixRow } from './types';
import { expandRange } from '../../../base/ordinals';

/** Bounds the work for a matrix in which a great many rows share one name. */
const MOST_NAMESAKES = 50;
/** Likewise for comparing each open row with each step. */
const MOST_COMPARED = 50;
const EMPTY_WORDS = /^(?:the|an?|of|is|has|id|ids|current|active|flag|state|value|list|ms|secs?|seconds|px)$/;

/** `activeClipId`, `active_clip_id` and "active clip id" all give the same words. */
export function wordsOf(text: string): string[] {
  return (
    text
      .replace(/(?<=[a-z\d])(?=[A-Z])/g, ' ')
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

const stem = (word: string): string => word.replace(/(?<=\p{L}{3})(?:ings?|ions?|ed|es|e|s)$/u, '');
const ROW_NUMBERS =
  /(?:#|\b(?:rows?|conflicts?|findings?) #?)\d{1,2}\b(?:(?:, | and |, and | ?[&+–-] ?| to )#?\d{1,2}\b){0,20}/gi;

/** "#2" and "rows 1–3" become "row 2" and "row 1 row 2 row 3". */
function spellOutRows(list: string): string {
  return [...list.matchAll(/(\d+)(?:(?: ?[–-] ?| to )#?(\d+))?/g)]
    .flatMap(([, first = '', last = first]) => expandRange(first, last))
    .map((number) => ` row ${number} `)
    .join('');
}

const TAG_RANGE = /\b([A-Z]{1,3}-?)(\d{1,2})(?: ?[–-] ?|\.\.| to | through )\1(\d{1,2})\b/g;

/** "S-01–S-03" becomes "S-01 S-02 S-03". */
function spellOutTags(_: string, prefix: string, first: string, last: string): string {
  const width = first.startsWith('0') ? first.length : 1;
  return expandRange(first, last)
    .map((number) => prefix + number.padStart(width, '0'))
    .join(' ');
}

export const stemsOf = (text: string): string[] =>
  wordsOf(text.replace(ROW_NUMBERS, spellOutRows).replace(TAG_RANGE, spellOutTags)).map(stem);
const wordsIn: (inline: Inline) => readonly string[] = perInline(({ text }) => stemsOf(text));

/** A controller's name is the whole feature's, and points at no one row. */
export const withoutControllers = (words: readonly string[]): string[] =>
  words.filter((_, index) => words[index + 1] !== 'controller');
const ownWordsIn = perInline((inline) => withoutControllers(wordsIn(inline)));

const phraseOf = (words: readonly string[]): string => words.map(stem).join(' ');

/** `store.activeClipId` is also called `activeClipId` and "active clip"; `isPlaying` is "the playing flag". */
const spellingsOf = perText((name) => {
  const short = wordsOf(name.split('.').at(-1) ?? name);
  const core = short.filter((word) => !/^(?:is|has|ids?)$/.test(word));
  const spoken = core.length > 1 ? [core] : core.length > 0 ? ['flag', 'state'].map((noun) => [...core, noun]) : [];
  const spellings = [wordsOf(name), short, ...spoken];
  const openings = spellings.flatMap((words) => words.map((_, count) => phraseOf(words.slice(0, count))).slice(1));
  return { phrases: [...new Set(spellings.map(phraseOf))], openings: [...new Set(openings)] };
});

const NO_ROWS: readonly MatrixRow[] = [];

/** The rows that each phrase names. The first words of a longer phrase are listed too, with no rows. */
const rowsByPhrase = perContext((context) => {
  const index = new Map<string, readonly MatrixRow[]>();
  for (const row of matrixOf(context).rows) {
    const tag = tagOf(row);
    for (const name of tag ? [...row.names, tag] : row.names) {
      const { phrases, openings } = spellingsOf(name);
      for (const opening of openings) if (!index.has(opening)) index.set(opening, NO_ROWS);
      for (const phrase of phrases) {
        const same = index.get(phrase) ?? NO_ROWS;
        if (same.at(-1) !== row && same.length < MOST_NAMESAKES) index.set(phrase, [...same, row]);
      }
    }
  }
  return index;
});

/** A row may go by a tag that opens it, such as `V3`, or by "row 3". */
function tagOf({ fields }: MatrixRow): string | undefined {
  const { passage } = fields.variable;
  const tag = LEADING_TAG.exec((passage.row?.cells[0] ?? passage).inline.text)?.[1] ?? '';
  return /^[A-Z]{1,3}-?\d+$/.test(tag) ? tag : /^\d+$/.test(tag) ? `row ${tag}` : undefined;
}

/** The variables of the matrix that some passages name in full. */
export function rowsNamedIn(context: PlanContext, passages: readonly Located[]): MatrixRow[] {
  return [...new Set(passages.flatMap(({ inline }) => rowsNamedBy(context, wordsIn(inline))))];
}

/** The same for some `stemsOf`, with a row listed as often as it is named. */
export function rowsNamedBy(context: PlanContext, words: readonly string[]): MatrixRow[] {
  const index = rowsByPhrase(context);
  const named: MatrixRow[] = [];
  for (let at = 0; at < words.length; at++) {
    let phrase = words[at] ?? '';
    for (let next = at + 1, rows = index.get(phrase); rows; rows = index.get(phrase)) {
      for (const row of rows) named.push(row);
      if (next === words.length) break;
      phrase += ` ${words[next++]}`;
    }
  }
  return named;
}

const AROUND_NAME = /^(?:both |the )+|(?: (?:too|alone|again|as well|directly|from (?:here|now) on))+$/gi;
const phrasesListed = perText((list) =>
  list.split(/,? and |, /).map((part) => phraseOf(wordsOf(part.replace(AROUND_NAME, '')))),
);

/** The variables that a phrase such as "`a` and `b`" lists. With a qualifier, as in "the saved `a`", it is other state. */
export function rowsListedBy(context: PlanContext, list: string): MatrixRow[] {
  return phrasesListed(list).flatMap((phrase) => rowsByPhrase(context).get(phrase) ?? []);
}

export const tellingWords: (name: string) => readonly string[] = perText((name) =>
  wordsOf(name)
    .filter((word) => !EMPTY_WORDS.test(word))
    .map(stem),
);

/** Tells whether some passages speak of a variable in other words, as "the playing flag" does of `isPlaying`. */
export function paraphraseTest(passages: readonly Located[], share = 0.5): (row: MatrixRow) => boolean {
  const vocabulary = new Set<string>();
  for (const { inline } of passages) for (const word of ownWordsIn(inline)) vocabulary.add(word);
  return ({ names }) =>
    names.some((name) => {
      const words = tellingWords(name);
      const known = words.filter((word) => vocabulary.has(word));
      return known.length > 0 && known.length >= words.length * share;
    });
}

const settlesOwnership = cue(
  /\b(?:own(?:s|er\w*)?|writ\w+|cop(?:y|ies)|deriv\w+|comput\w+|truth|reads?|forgets?|single|only|alone|sole)\b|controller/i,
);
const everyOne = cue(
  /\b(?:all|every|each)(?: of)?(?: the)?(?: \w+)? (?:contested|conflicting|redundant|duplicated|shared|remaining|split) (?:variables?|values?|fields?|rows?|state)\b|\b(?:all|every|each) (?:\w+ ){0,2}(?:variables?|rows?) (?:above|in the matrix|marked)/i,
);

/** Tells whether one passage names all the owners of a row, among them one that owns nothing else. */
function ownersTest(context: PlanContext, passages: readonly Located[]): (row: MatrixRow) => boolean {
  const keyOf = (owner: string): string => tellingWords(owner).join(' ');
  const owned = new Map<string, number>();
  for (const key of matrixOf(context).rows.flatMap(({ owners }) => owners.map(keyOf)))
    owned.set(key, (owned.get(key) ?? 0) + 1);
  const texts = passages.slice(0, MOST_COMPARED).map(({ inline }) => ` ${wordsIn(inline).join(' ')} `);
  return ({ owners }) => {
    const keys = owners.map(keyOf);
    const isDistinct = keys.length > 1 && keys.some((key) => owned.get(key) === 1);
    return isDistinct && texts.some((text) => keys.every((key) => text.includes(` ${key} `)));
  };
}

/** `filters.*` and `filters` take up `filters.region`. */
function withoutGrouped(rows: readonly MatrixRow[], passages: readonly Located[]): readonly MatrixRow[] {
  if (!rows.some(({ variable }) => variable.includes('.'))) return rows;
  const groups = new Set(passages.flatMap(({ inline }) => inline.code.map(({ text }) => text.replace(/\.\*$/, ''))));
  const isGrouped = (name: string): boolean => {
    const group = name.slice(0, Math.max(0, name.lastIndexOf('.')));
    return groups.has(group) && !/store|state|controller|engine/i.test(group);
  };
  return rows.filter(({ names }) => !names.some(isGrouped));
}

/**
 * Those of some rows that the passages never take up. A passage that calls one of them by its name is about that one,
 * and takes up another only with every word of its name. One that names none is read more loosely.
 */
export function unmentioned(
  context: PlanContext,
  rows: readonly MatrixRow[],
  passages: readonly Located[],
): MatrixRow[] {
  const named = new Set(rowsNamedIn(context, passages));
  const others = withoutGrouped(
    rows.filter((row) => !named.has(row)),
    passages,
  );
  if (others.length === 0 || passages.some(({ inline }) => everyOne(inline))) return [];
  // Where the others go by their names, a shared word is more often the subject of the whole report.
  const usesNames = others.length * 2 <= rows.length;
  const namingNone = passages.filter((passage) => rowsNamedIn(context, [passage]).length === 0);
  const isHinted = paraphraseTest(namingNone.filter(({ inline }) => !usesNames || settlesOwnership(inline)));
  const isToldByOwners = ownersTest(context, namingNone);
  const isSpeltOut = paraphraseTest(passages, 1);
  const looseWords = new Set(namingNone.flatMap(({ inline }) => ownWordsIn(inline)));
  const isTakenUp = (row: MatrixRow): boolean => {
    const phrases = row.names.map(tellingWords).filter((words) => words.length > 1);
    // The last word says what the thing is: `resumePosition` is "the position".
    const isShortened = phrases.some((words) => looseWords.has(words.at(-1) ?? ''));
    return (
      isShortened || isHinted(row) || isToldByOwners(row) || (isSpeltOut(row) && (!usesNames || phrases.length > 0))
    );
  };
  return others.filter((row) => !isTakenUp(row));
}
