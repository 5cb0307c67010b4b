import type { PlanContext } from '../../engine/types';
import { perInline } from '../../plan/inline';
import type { Inline, Located } from '../../plan/model';
import { perContext } from '../per-context';
import { cue } from '../points';
import { matrixOf } from './matrix';
import type { MatrixRow } from './types';

const EMPTY_WORDS = /^(?:the|an?|of|is|has|id|ids|current|active|flag|state|value|list)$/;

/** `activeClipId`, `active_clip_id` and "active clip id" all give the same words. */
export function wordsOf(text: string): string[] {
  return (
    text
      .replace(/(?<=[a-z\d])(?=[A-Z])/g, ' ')
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

const stem = (word: string): string => word.replace(/(?<=\p{L}{3})(?:ing|ion|ed|es|e|s)$/u, '');
const wordsIn: (inline: Inline) => readonly string[] = perInline(({ text }) => wordsOf(text).map(stem));

/** `store.activeClipId` is also called `activeClipId` and "active clip"; `isPlaying` is "the playing flag". */
function phrasesOf({ names }: MatrixRow): string[][] {
  return names.flatMap((name) => {
    const short = wordsOf(name.split('.').at(-1) ?? name);
    const core = short.filter((word) => !/^(?:is|has|ids?)$/.test(word));
    const spoken = core.length > 1 ? [core] : core.length > 0 ? ['flag', 'state'].map((noun) => [...core, noun]) : [];
    return [wordsOf(name), short, ...spoken].map((words) => words.map(stem));
  });
}

const rowsByPhrase = perContext((context) => {
  const rows = new Map<string, MatrixRow[]>();
  const openings = new Set<string>();
  for (const row of matrixOf(context).rows) {
    const tag = tagOf(row);
    for (const words of [...phrasesOf(row), ...(tag ? [wordsOf(tag)] : [])]) {
      words.forEach((_, index) => openings.add(words.slice(0, index + 1).join(' ')));
      const same = rows.get(words.join(' ')) ?? [];
      if (same.at(-1) !== row) same.push(row);
      rows.set(words.join(' '), same);
    }
  }
  return { rows, openings };
});

/** A row may go by a tag in its first cell, such as `V3`, or by "row 3". */
function tagOf({ fields }: MatrixRow): string | undefined {
  const { passage } = fields.variable;
  const tag = passage.row?.cells[0]?.inline.text ?? '';
  return /^[A-Z]{1,3}-?\d+$/.test(tag) ? tag : /^\d+$/.test(tag) ? `row ${tag}` : undefined;
}

/** The variables of the matrix that some words name in full. */
function rowsNamed(context: PlanContext, words: readonly string[]): MatrixRow[] {
  const { rows, openings } = rowsByPhrase(context);
  const named = new Set<MatrixRow>();
  words.forEach((word, at) => {
    for (let phrase = word, next = at + 1; openings.has(phrase); phrase += ` ${words[next++] ?? ''}`)
      rows.get(phrase)?.forEach((row) => named.add(row));
  });
  return [...named];
}

export function rowsNamedIn(context: PlanContext, passages: readonly Located[]): MatrixRow[] {
  return [...new Set(passages.flatMap(({ inline }) => rowsNamed(context, wordsIn(inline))))];
}

/** The variables that a phrase such as "`a` and `b`" lists. With a qualifier, as in "the saved `a`", it is other state. */
export function rowsListedBy(context: PlanContext, phrase: string): MatrixRow[] {
  return phrase.split(/,? and |, /).flatMap((part) => {
    const name = part.replace(
      /^(?:both |the )+|(?: (?:too|alone|again|as well|directly|from (?:here|now) on))+$/gi,
      '',
    );
    return rowsByPhrase(context).rows.get(wordsOf(name).map(stem).join(' ')) ?? [];
  });
}

/** Tells whether some passages speak of a variable in other words, as "the playing flag" does of `isPlaying`. */
export function paraphraseTest(passages: readonly Located[], share = 0.5): (row: MatrixRow) => boolean {
  const vocabulary = new Set(passages.flatMap(({ inline }) => wordsIn(inline)));
  return ({ names }) =>
    names.some((name) => {
      const words = wordsOf(name).filter((word) => !EMPTY_WORDS.test(word));
      const known = words.filter((word) => vocabulary.has(stem(word)));
      return known.length > 0 && known.length >= words.length * share;
    });
}

const everyOne = cue(
  /\b(?:all|every|each)(?: of)?(?: the)?(?: \w+)? (?:contested|conflicting|redundant|duplicated|shared|remaining|split) (?:variables?|values?|fields?|rows?|state)\b|\b(?:all|every|each) (?:\w+ ){0,2}(?:variables?|rows?) (?:above|in the matrix|marked)/i,
);

/**
 * Those of some rows that the passages never take up. Text that mostly calls variables by their names is held to that;
 * text that paraphrases them is read more loosely.
 */
export function unmentioned(
  context: PlanContext,
  rows: readonly MatrixRow[],
  passages: readonly Located[],
): MatrixRow[] {
  const named = new Set(rowsNamedIn(context, passages));
  const others = rows.filter((row) => !named.has(row));
  if (others.length === 0 || passages.some(({ inline }) => everyOne(inline))) return [];
  const usesNames = others.length * 2 <= rows.length;
  const isParaphrased = paraphraseTest(passages, usesNames ? 1 : 0.5);
  const isIdentifier = ({ names }: MatrixRow): boolean => names.every((name) => !name.includes(' '));
  return others.filter((row) => (usesNames && isIdentifier(row)) || !isParaphrased(row));
}
