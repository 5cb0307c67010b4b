import { passagesUnder } from '../../../document/headings';
import { perInline } from '../../../document/inline';
import type { Block, Inline, Item, Passage, Plan, Section, Span } from '../../../document/model';
import { perVersion } from '../../../document/per-version';
import { isUnwritten } from '../../../document/placeholders';
import { around, spanIn } from '../../../base/spans';
import { sentencesOf, type Sentence } from './sentences';
import type { Fact, Phrase } from './types';
import { slice, termsOf, type Words } from './words';

/** A paragraph, list item or table row, with the passages that say how to read it. */
export interface Entry {
  readonly span: Span;
  /** Its own passages, then a row's column headings, then its frames. */
  readonly passages: readonly Passage[];
  /** 0 for anything but a row. */
  readonly width: number;
  /** Ends in a colon or is all bold, and so only introduces what follows. */
  readonly introduces: boolean;
}

export interface Cell {
  readonly column: Words;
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
}

const MAX_COLUMNS = 16;
const MAX_STRUCK = 20;
const MAX_FRAMES = 6;
const MAX_FRAME_LENGTH = 200;

/** The written entries under some headings. */
export function entriesUnder(plan: Plan, sections: readonly Section[]): Entry[] {
  const entries: Entry[] = [];
  for (const section of sections) {
    for (const passage of passagesUnder(plan, section)) {
      const entry = entryAt(passage, section);
      if (entry) entries.push(entry);
    }
  }
  return entries;
}

/** A row is taken at its first cell. */
function entryAt(passage: Passage, section: Section): Entry | undefined {
  const { row } = passage;
  if (passage.type === 'heading') return undefined;
  if (!row) {
    if (isUnwritten(passage.inline)) return undefined;
    const passages = withFrames([passage], passage, section);
    return { span: passage, passages, width: 0, introduces: isLeadIn(passage) };
  }
  const { cells, table } = row;
  if (row === table.header || cells[0] !== passage || cells.every(({ inline }) => isUnwritten(inline)))
    return undefined;
  const width = Math.min(cells.length, table.header.cells.length, MAX_COLUMNS);
  const passages = withFrames([...cells.slice(0, width), ...table.header.cells.slice(0, width)], passage, section);
  return { span: row, passages, width, introduces: false };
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

/** What is struck through is no longer said. */
function standingText(inline: Inline | undefined): string {
  return (inline?.struck.slice(0, MAX_STRUCK) ?? []).reduce(
    (text, { from, to }) => text.slice(0, from) + ' '.repeat(to - from) + text.slice(to),
    inline?.text ?? '',
  );
}

function contentOf(inlines: readonly Inline[], width: number): Content {
  const wordsAt = (source: number): Words => slice({ text: standingText(inlines[source]), source, from: 0 }, 0);
  const own = inlines.slice(0, Math.max(width, 1)).map((inline, source) => ({
    words: wordsAt(source),
    sentences: sentencesOf(wordsAt(source), inline),
  }));
  const firstFrame = Math.max(2 * width, 1);
  return {
    words: wordsAt(0),
    sentences: width > 0 ? [] : (own[0]?.sentences ?? []),
    cells: width > 0 ? own.map((cell, index) => ({ ...cell, column: wordsAt(width + index) })) : [],
    frames: inlines.slice(firstFrame).map((_, index) => lastSentence(wordsAt(firstFrame + index))),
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
  value: T | undefined;
}

/** Reads an entry once for as long as it, its column headings and its frames are unchanged. */
export function perEntry<T extends object>(read: (content: Content) => T): (entry: Entry) => T {
  const empty = (): Memo<T> => ({ longer: undefined, width: 0, value: undefined });
  const memoOf = perInline(empty);
  const after = (memo: Memo<T>, inline: Inline): Memo<T> => {
    let longer = (memo.longer ??= new WeakMap()).get(inline);
    if (!longer) memo.longer.set(inline, (longer = empty()));
    return longer;
  };
  return ({ passages, width }) => {
    let memo = memoOf((passages[0] as Passage).inline);
    for (let index = 1; index < passages.length; index++) memo = after(memo, (passages[index] as Passage).inline);
    if (!memo.value || memo.width !== width) {
      const inlines = passages.map(({ inline }) => inline);
      memo.value = read(contentOf(inlines, width));
      memo.width = width;
    }
    return memo.value;
  };
}

/** A fact before it has a place, with the words that state it. */
export type Draft<T> = T & { readonly statement: Words };

/** Words keep their phrase, with offsets from the start of the passage, which an edit elsewhere leaves alone. */
const RELATIVE = Symbol('relative phrase');

export function phraseIn(entry: Entry, words: Words): Phrase {
  const passage = entry.passages[words.source];
  const origin = passage?.start ?? entry.span.start;
  let known = (words as { readonly [RELATIVE]?: Phrase })[RELATIVE];
  if (!known) {
    const { text, from } = words;
    const span = passage?.inline.text ? spanIn(passage, { from, to: from + text.length }) : (passage ?? entry.span);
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
