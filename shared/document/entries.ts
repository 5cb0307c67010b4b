import { linesIn } from './lines';
import type { Element, Entry, Span } from './model';
import type { Source } from './source';
import { textAt, trimmed } from '../base/spans';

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
  const bullets: Bullet[] = [];
  const strayLines: Span[] = [];
  let open: Bullet | undefined;
  for (const whole of linesIn(source, content)) {
    const line = trimmed(source.text, whole.start, whole.end);
    const text = textAt(source, line);
    const aside = isAside(line.start);
    const match = aside ? null : ENTRY.exec(text);
    if (match) bullets.push((open = { line, match, end: line.end }));
    else if (open && text && !aside && !NEW_THOUGHT.test(text)) open.end = line.end;
    else {
      open = undefined;
      if (text) strayLines.push(line);
    }
  }
  return { entries: bullets.map((bullet) => toEntry(source, bullet, labelled)), strayLines };
}

/** An entry's first line, and where its last one ends. */
interface Bullet {
  readonly line: Span;
  readonly match: RegExpExecArray;
  end: number;
}

function toEntry(source: Source, { line, match, end }: Bullet, labelled: boolean): Entry {
  const [lead, marker = '-', boxText, mark = '', label] = match;
  const wordsStart = label && !labelled ? lead.indexOf(label) : lead.length;
  return {
    start: line.start,
    end,
    marker,
    label: labelled ? (label?.toLowerCase() as Entry['label']) : undefined,
    box: boxText ? { offset: line.start + lead.indexOf('[') + 1, mark: mark.slice(0, 1), optional: false } : undefined,
    words: source.locate({ start: line.start + wordsStart, end }),
    wrapped: end > line.end,
  };
}
