import { detached } from '../base/per-text';
import { parseInline } from './inline';
import { indexLines, type Lined } from './lines';
import type { Inline, Located, Span } from './model';

/** The runs of text of one version of a document, in the order in which the parser asked for them. */
export interface Runs {
  readonly sources: string[];
  readonly inlines: Inline[];
}

/** How many runs a keystroke may remove, and how many it may write, before the earlier runs are searched by text. */
const MOST_SKIPPED = 3;
const MOST_WRITTEN = 8;

/** The text being parsed, with non-breaking spaces read as spaces. Offsets equal those of the original. */
export class Source implements Lined {
  readonly text: string;
  readonly lineStarts: readonly number[];
  readonly runs: Runs = { sources: [], inlines: [] };
  private readonly written = new Map<string, Inline>();
  /** The earlier run that is expected next. */
  private next = 0;
  private misses = 0;
  private earlierByText: Map<string, number> | undefined;

  constructor(
    original: string,
    private readonly earlier: Runs | undefined,
  ) {
    this.text = original.replace(/[\u00a0\u2007\u202f]/g, ' ');
    this.lineStarts = indexLines(this.text).lineStarts;
  }

  inlineAt({ start, end }: Span): Inline {
    const index = this.findEarlier(start, end);
    if (index < 0) return this.write(this.text.slice(start, end));
    this.next = index + 1;
    return this.record(this.earlier?.sources[index] as string, this.earlier?.inlines[index] as Inline);
  }

  locate(span: Span): Located {
    return { start: span.start, end: span.end, inline: this.inlineAt(span) };
  }

  /** Runs mostly come in their earlier order, and comparing one in place costs far less than looking it up. */
  private findEarlier(start: number, end: number): number {
    if (!this.earlier) return -1;
    const { sources } = this.earlier;
    for (let index = this.next; index <= this.next + MOST_SKIPPED && index < sources.length; index++) {
      const source = sources[index] as string;
      if (source.length === end - start && source === this.text.slice(start, end)) return index;
    }
    if (++this.misses <= MOST_WRITTEN) return -1;
    this.earlierByText ??= new Map(sources.map((source, index) => [source, index]));
    return this.earlierByText.get(this.text.slice(start, end)) ?? -1;
  }

  private write(slice: string): Inline {
    const source = this.earlier ? detached(slice) : slice;
    let inline = this.written.get(source);
    if (!inline) this.written.set(source, (inline = parseInline(source)));
    return this.record(source, inline);
  }

  private record(source: string, inline: Inline): Inline {
    this.runs.sources.push(source);
    this.runs.inlines.push(inline);
    return inline;
  }
}
