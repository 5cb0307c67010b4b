import { difference } from '../base/edits';
import { lineAt, type Lined, lineSpan } from './lines';
import { shadowOf } from './shadow';
import { type Chunk, parseChunks } from './shapes';
import { textAt } from '../base/spans';

/** A document's block structure, by line and without its words. */
export interface Layout {
  readonly text: string;
  /** The first line after the front matter. */
  readonly firstLine: number;
  readonly shadow: readonly string[];
  readonly chunks: readonly Chunk[];
}

/** Typing inside a line leaves the `earlier` layout as it was, which is told from the edited lines alone. */
export function layoutOf(source: Lined, firstLine: number, earlier: Layout | undefined): Layout {
  const { text, lineStarts } = source;
  const shadowAt = (line: number): string => (line < firstLine ? '' : shadowOf(textAt(source, lineSpan(source, line))));
  if (earlier?.firstLine === firstLine && earlier.shadow.length === lineStarts.length) {
    const edit = difference(earlier.text, text);
    const last = lineAt(source, edit.start + edit.text.length);
    let line = lineAt(source, edit.start);
    while (line <= last && shadowAt(line) === earlier.shadow[line]) line++;
    if (line > last) return { ...earlier, text };
  }
  const shadow = lineStarts.map((_, line) => shadowAt(line));
  return { text, firstLine, shadow, chunks: parseChunks(shadow) };
}
