import { parseInline } from './inline';
import { indexLines, type Lined } from './lines';
import type { Inline, Located, Span } from './model';

export type Inlines = ReadonlyMap<string, Inline>;

/** The text being parsed, with non-breaking spaces read as spaces. Offsets equal those of the original. */
export class Source implements Lined {
  readonly text: string;
  readonly lineStarts: readonly number[];
  readonly inlines = new Map<string, Inline>();

  constructor(
    original: string,
    private readonly earlier: Inlines | undefined,
  ) {
    this.text = original.replace(/[\u00a0\u2007\u202f]/g, ' ');
    this.lineStarts = indexLines(this.text).lineStarts;
  }

  inlineAt({ start, end }: Span): Inline {
    const source = this.text.slice(start, end);
    let inline = this.inlines.get(source);
    if (!inline) {
      // A slice keeps its whole parent alive. Across keystrokes that would be one document for each edited passage.
      inline = this.earlier ? (this.earlier.get(source) ?? parseInline(` ${source}`.slice(1))) : parseInline(source);
      this.inlines.set(source, inline);
    }
    return inline;
  }

  locate(span: Span): Located {
    return { start: span.start, end: span.end, inline: this.inlineAt(span) };
  }
}
