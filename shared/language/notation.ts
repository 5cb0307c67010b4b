// The exact notation: tables, transposed or not, and labels. It is read without grammar, so in any language.
import type { PlanContext } from '../core/types';
import type { Inline, Passage, Span } from '../document/model';
import { isUnwritten } from '../document/placeholders';
import { perEntry, phraseIn, type Entry, type Phrase } from './entries';
import type { Notation } from './fields';
import { entriesFor } from './sections';
import { wordsIn } from './sentences';
import { grammarOf, present, slice, type Words } from './words';

export interface Value extends Phrase {
  /** For `members`, `clausesOf` and the like; `phraseIn(entry, …)` gives the place of a part. */
  readonly words: Words;
  readonly entry: Entry;
}

/** One thing and what is noted of it: a row, a column, or the labels in or under one item or subheading. */
export interface Noted extends Span {
  /** By field id. A blank cell has a value with an empty text. */
  readonly values: ReadonlyMap<string, Value>;
}

export interface Labelled {
  readonly field: string;
  readonly label: Words;
  readonly words: Words;
}

const LABEL = /(?:^|(?<=: )|[.;,。；] ?| [·|—–] )([^.;,:：。；·|—–]{1,40})(?:: |:$|：)/dg;

/** "… Evidence: `a.ts:3`; Depends on: WS1". A value runs to the next label that the notation knows. */
export function labelsIn(words: Words, { fieldOf }: Notation): Labelled[] {
  if (!/[:：]/.test(words.text)) return [];
  const found = [...grammarOf(words).matchAll(LABEL)].flatMap((match) => {
    const [from = 0, to = 0] = match.indices?.[1] ?? [];
    const field = fieldOf(words.text.slice(from, to));
    return field ? { field, from, to, start: match.index } : [];
  });
  return found.map(({ field, from, to }, index) => ({
    field,
    label: slice(words, from, to),
    words: slice(words, to + 1, found[index + 1]?.start),
  }));
}

/** The labels of a passage that lies in no section of an outline, such as a step's intro. */
export const labelsOf = (inline: Inline, notation: Notation): Labelled[] => labelsIn(wordsIn(inline), notation);

/** `subject` is what the entry itself says before its first label. */
const read = perEntry(({ words, cells, frames, notation }) => {
  const labels = labelsIn(words, notation);
  const pairs =
    cells.length > 0 ? cells.flatMap(({ field, words: own }) => (field ? { field, words: own } : [])) : labels;
  const subject = cells.length > 0 ? undefined : present(slice(words, 0, (labels[0]?.label.from ?? 0) - words.from));
  return { pairs, subject, frame: frames[0] };
});

/** The first field defaults to what the labels follow: the sentence before them, their parent item or their subheading. */
export function recordsIn(entries: readonly Entry[]): Noted[] {
  const records: { start: number; end: number; values: Map<string, Value> }[] = [];
  let holder: Passage | undefined | null = null;
  for (const entry of entries) {
    const { pairs, subject, frame } = read(entry);
    if (pairs.length === 0) continue;
    const valueOf = (words: Words): Value => ({ ...phraseIn(entry, words), words, entry });
    const isOwn = entry.width > 0 || subject !== undefined;
    let record = !isOwn && holder === entry.passages[1] ? records.at(-1) : undefined;
    if (!record || pairs.some(({ field }) => record?.values.has(field))) {
      record = { start: entry.span.start, end: entry.span.end, values: new Map() };
      records.push(record);
      const [key, name] = [entry.notation.fields[0]?.id, subject ?? frame];
      if (key && name && !pairs.some(({ field }) => field === key)) record.values.set(key, valueOf(name));
    }
    holder = entry.width > 0 ? null : entry.passages[subject ? 0 : 1];
    record.end = entry.span.end;
    for (const { field, words } of pairs) {
      const isOpen = words.text !== '' && isUnwritten((entry.passages[words.source] as Passage).inline);
      if (!record.values.has(field)) record.values.set(field, valueOf(isOpen ? slice(words, 0, 0) : words));
    }
  }
  return records;
}

/** The records under an id of the plan's outline, by the `fields` of its spec. */
export const recordsFor = (context: PlanContext, id: string): Noted[] => recordsIn(entriesFor(context, id));
