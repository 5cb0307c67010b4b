import { linesIn } from './lines';
import type { Element, Entry, Span } from './model';
import type { Source } from './source';
import { textAt, trimmed } from './spans';

const MARKER = String.raw`(-(?!-)|[*+](?=\s)|\d{1,9}[.)](?=\s))[ \t]*`;
const BOX = String.raw`(\[([ \t]*|[^\p{L}\p{N}\]]|[xX])\](?!\()[ \t]*)?`;
const LABEL = String.raw`(?:(action|test)[ \t]*(?:\([^()]{0,80}\)[ \t]*)?:[ \t]*)?`;
const ENTRY = new RegExp(`^${MARKER}${BOX}${LABEL}`, 'iu');
/** A line that continues no item, although it has no bullet. */
const NEW_THOUGHT = /^(?:#{1,6} |(?:action|test):|\[[ xX]?\] |-{3,}$)/i;

/**
 * Reads the bullets of a list tag. In `success` and `files`, `test:` is an ordinary word.
 * `isAside` tells whether an offset lies in a code fence or a comment.
 */
export function readEntries(
  source: Source,
  content: Span,
  labelled: boolean,
  isAside: (offset: number) => boolean,
): Pick<Element, 'entries' | 'strayLines'> {
  const entries: Entry[] = [];
  const strayLines: Span[] = [];
  let open: { entry: Omit<Entry, 'words' | 'end' | 'wrapped'>; words: Span; wrapped: boolean } | undefined;
  const finish = (): void => {
    if (open)
      entries.push({ ...open.entry, end: open.words.end, words: source.locate(open.words), wrapped: open.wrapped });
    open = undefined;
  };
  for (const whole of linesIn(source, content)) {
    const line = trimmed(source.text, whole.start, whole.end);
    const text = textAt(source, line);
    const aside = isAside(line.start);
    const match = aside ? null : ENTRY.exec(text);
    if (open && text && !match && !aside && !NEW_THOUGHT.test(text)) {
      open = { ...open, words: { start: open.words.start, end: line.end }, wrapped: true };
      continue;
    }
    finish();
    if (match) open = { ...openEntry(line, match, labelled), wrapped: false };
    else if (text) strayLines.push(line);
  }
  finish();
  return { entries, strayLines };
}

function openEntry(
  line: Span,
  match: RegExpExecArray,
  labelled: boolean,
): { entry: Omit<Entry, 'words' | 'end' | 'wrapped'>; words: Span } {
  const [lead, marker = '-', boxText, mark = '', label] = match;
  const boxStart = lead.indexOf('[');
  const wordsStart = label && !labelled ? lead.indexOf(label) : lead.length;
  return {
    entry: {
      start: line.start,
      marker,
      label: labelled ? (label?.toLowerCase() as Entry['label']) : undefined,
      box: boxText ? { offset: line.start + boxStart + 1, mark: mark.slice(0, 1), optional: false } : undefined,
    },
    words: { start: line.start + wordsStart, end: line.end },
  };
}
