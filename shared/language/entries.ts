import { passagesUnder } from '../document/headings';
import { parseInline, perInline } from '../document/inline';
import type { Block, Inline, Item, Located, Passage, Plan, Section, Span, Table } from '../document/model';
import { perVersion } from '../document/per-version';
import { isUnwritten } from '../document/placeholders';
import { around, spanIn } from '../base/spans';
import { sentencesIn, sentencesOf, wordsIn, type Sentence } from './sentences';
import { isTransposed, NO_NOTATION, type Notation } from './fields';
import { slice, type Words } from './words';
import { termsOf } from './terms';

/** The author's own words and where they stand. */
export interface Phrase extends Span {
  readonly text: string;
  /** The words that carry meaning, stemmed, so that "the Game clocks" and `gameClock` compare equal. */
  readonly terms: readonly string[];
}

/** Every fact spans the sentence or table row that states it. */
export interface Fact extends Span {
  readonly text: string;
}

/** A paragraph, list item or table row (a column, where the table is transposed), with the passages that say how to read it. */
export interface Entry {
  readonly span: Span;
  /** Its own passages, then a row's column headings, then its frames. */
  readonly passages: readonly Passage[];
  /** 0 for anything but a row. */
  readonly width: number;
  /** Ends in a colon or is all bold, and so only introduces what follows. */
  readonly introduces: boolean;
  readonly notation: Notation;
}

export interface Cell {
  readonly column: Words;
  /** The id of the field that its column names. */
  readonly field: string | undefined;
  readonly words: Words;
  readonly sentences: readonly Sentence[];
}

/** What an entry says, without its place. A row has cells; anything else has sentences. */
export interface Content {
  readonly words: Words;
  readonly sentences: readonly Sentence[];
  readonly cells: readonly Cell[];
  /** Parent items, lead-ins and subheadings, from the inside out. */
  readonly frames: readonly Words[];
  readonly notation: Notation;
}

const MAX_COLUMNS = 16;
const MAX_FRAMES = 6;
const MAX_FRAME_LENGTH = 200;

/** The written entries under some headings. */
export function entriesUnder(plan: Plan, sections: readonly Section[], notation = NO_NOTATION): Entry[] {
  return sections.flatMap((section) => entriesAt(passagesUnder(plan, section), section, notation));
}

/** The entries that open with some passages of a section. A table opens with its first heading. */
export function entriesAt(passages: readonly Passage[], section: Section, notation = NO_NOTATION): Entry[] {
  const entries: Entry[] = [];
  for (const passage of passages) {
    const { row, type, inline } = passage;
    if (row) {
      if (passage === row.table.header.cells[0])
        for (const entry of rowsOf(row.table, section, notation)) entries.push(entry);
    } else if (type !== 'heading' && !isUnwritten(inline)) {
      const own = withFrames([passage], passage, section);
      entries.push({ span: passage, passages: own, width: 0, introduces: isLeadIn(passage), notation });
    }
  }
  return entries;
}

function rowsOf(table: Table, section: Section, notation: Notation): Entry[] {
  const rows = [table.header, ...table.rows];
  const isTurned = isTransposed(table, notation);
  const [header = [], ...body] = isTurned
    ? table.header.cells.map((_, index) =>
        rows.slice(0, MAX_COLUMNS).map((row) => row.cells[index] ?? blankAfter(row.cells)),
      )
    : rows.map(({ cells }) => cells);
  return body.flatMap((cells, index) => {
    const [first] = cells;
    if (!first || cells.every(({ inline }) => isUnwritten(inline))) return [];
    const width = Math.min(cells.length, header.length, MAX_COLUMNS);
    const passages = withFrames([...cells.slice(0, width), ...header.slice(0, width)], first, section);
    return { span: (isTurned ? undefined : table.rows[index]) ?? first, passages, width, introduces: false, notation };
  });
}

/** Stands in for a cell that a short row lacks. */
function blankAfter(cells: readonly Passage[]): Passage {
  const last = cells.at(-1) as Passage;
  return { ...last, start: last.end, inline: parseInline('') };
}

function isLeadIn({ inline, item }: Passage): boolean {
  const { text, strong } = inline;
  return text.endsWith(':') || (strong[0]?.text === text && text.length < 60 && (!item || item.children.length > 0));
}

/** Neither a lead-in nor an item that only groups others. */
export function isStatement({ introduces, passages: [own] }: Entry): boolean {
  return !introduces && !own?.item?.children.length;
}

/** Adds a passage's frames to those of its entry. */
function withFrames(own: Passage[], passage: Passage, outermost: Section): Passage[] {
  const most = own.length + MAX_FRAMES;
  const add = (frame: Passage | undefined): unknown => frame && own.length < most && own.push(frame);
  for (let item: Item | undefined = passage.item; item; item = item.parent) if (item.lead !== passage) add(item.lead);
  add(leadInBefore(passage));
  for (let outer: Section | undefined = passage.section; outer && outer.level > outermost.level; outer = outer.parent)
    add(outer.heading);
  return own;
}

const leadInsOf = perVersion(({ blocks }: Section) => {
  const leadIns = new Map<Block, Passage>();
  for (const [index, block] of blocks.entries()) {
    const next = blocks[index + 1];
    if (next && block.type === 'paragraph' && isLeadIn(block)) leadIns.set(next, block);
  }
  return leadIns;
});

function leadInBefore({ section, start }: Passage): Passage | undefined {
  const block = section.blocks.length > 1 ? around(section.blocks, start) : undefined;
  return block && leadInsOf(section).get(block);
}

function contentOf({ passages, width, notation }: Entry): Content {
  const inlineAt = (source: number): Inline => (passages[source] as Passage).inline;
  const wordsAt = (source: number): Words => wordsIn(inlineAt(source), source);
  const firstFrame = Math.max(2 * width, 1);
  return {
    words: wordsAt(0),
    sentences: width > 0 ? [] : sentencesIn(inlineAt(0)),
    cells: passages.slice(0, width).map(({ inline }, index) => {
      const [words, column] = [wordsAt(index), wordsAt(width + index)];
      // The corner of a transposed table is often blank.
      const field =
        index === 0 && column.text === '' && !notation.fields[0]?.isLabel
          ? notation.fields[0]?.id
          : notation.fieldOf(column.text);
      return { words, column, field, sentences: sentencesOf(words, inline) };
    }),
    frames: passages.slice(firstFrame).map((_, index) => lastSentence(wordsAt(firstFrame + index))),
    notation,
  };
}

function lastSentence(words: Words): Words {
  const from = Math.max(words.text.lastIndexOf('. ') + 1, words.text.length - MAX_FRAME_LENGTH, 0);
  return slice(words, from);
}

/** What is known of the entries that open with some passages. */
interface Memo<T> {
  /** By the passage that follows. */
  longer: WeakMap<Inline, Memo<T>> | undefined;
  width: number;
  notation: Notation | undefined;
  value: T | undefined;
}

/** Reads an entry once for as long as it, its column headings and its frames are unchanged. */
export function perEntry<T extends object>(read: (content: Content) => T): (entry: Entry) => T {
  const empty = (): Memo<T> => ({ longer: undefined, width: 0, notation: undefined, value: undefined });
  const memoOf = perInline(empty);
  const after = (memo: Memo<T>, inline: Inline): Memo<T> => {
    let longer = (memo.longer ??= new WeakMap()).get(inline);
    if (!longer) memo.longer.set(inline, (longer = empty()));
    return longer;
  };
  return (entry) => {
    const { passages, width, notation } = entry;
    let memo = memoOf((passages[0] as Passage).inline);
    for (let index = 1; index < passages.length; index++) memo = after(memo, (passages[index] as Passage).inline);
    if (!memo.value || memo.width !== width || memo.notation !== notation) {
      Object.assign(memo, { width, notation });
      memo.value = read(contentOf(entry));
    }
    return memo.value;
  };
}

/** A fact before it has a place, with the words that state it. */
export type Draft<T> = T & { readonly statement: Words };

/** Words keep their phrase, with offsets from the start of the passage, which an edit elsewhere leaves alone. */
const RELATIVE = Symbol('relative phrase');

/** Where words from `sentencesIn` stand in the plan. */
export const spanOf = (passage: Located, { from, text }: Words): Span =>
  spanIn(passage, { from, to: from + text.length });

export function phraseIn(entry: Entry, words: Words): Phrase {
  const passage = entry.passages[words.source];
  const origin = passage?.start ?? entry.span.start;
  let known = (words as { readonly [RELATIVE]?: Phrase })[RELATIVE];
  if (!known) {
    const { text } = words;
    const span = passage?.inline.text ? spanOf(passage, words) : (passage ?? entry.span);
    known = { start: span.start - origin, end: span.end - origin, text, terms: termsOf(text) };
    Object.defineProperty(words, RELATIVE, { value: known });
  }
  return { start: origin + known.start, end: origin + known.end, text: known.text, terms: known.terms };
}

/** The sentence that the words make up, or their whole row. Without words, the whole entry. */
export function factIn(entry: Entry, statement?: Words): Fact {
  if (statement && entry.width === 0) {
    const { start, end, text } = phraseIn(entry, statement);
    return { start, end, text };
  }
  const { span, passages, width } = entry;
  const text =
    width > 1
      ? passages
          .slice(0, width)
          .map(({ inline }) => inline.text)
          .join(' | ')
      : passages[0]?.inline.text;
  return { start: span.start, end: span.end, text: text ?? '' };
}
