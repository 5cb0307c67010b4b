import { scanInline } from './inline-scan';
import { lastAtMost } from './lines';
import type { Inline, Link, Located, Piece, Span } from './model';

/** Stands for each character of a code span in `Inline.prose`. It is neither a letter nor a space. */
export const CODE_MASK = '\uFFFC';

const NOTHING = Symbol('derived as undefined');
/** Most passages hold none of what is looked for, and sharing the empty list keeps that answer in the processor's cache. */
const NONE: readonly never[] = [];
let slots = 0;

/**
 * Derives a value from what a passage says, once for as long as that passage is unchanged. Call it at the top of a
 * module: each call takes a slot in every passage, which is much cheaper to read and to collect than a WeakMap.
 */
export function perInline<T>(derive: (inline: Inline) => T): (inline: Inline) => T {
  const slot = slots++;
  return (inline) => {
    let value = inline.derived[slot];
    if (value === undefined) {
      value = derive(inline);
      if (Array.isArray(value) && value.length === 0) value = NONE;
      inline.derived[slot] = value === undefined ? NOTHING : value;
    }
    return (value === NOTHING ? undefined : value) as T;
  };
}

export function parseInline(source: string): Inline {
  return new LazyInline(source);
}

/** A stretch of a run's text as a run of its own, without the space around it. */
export function partOf({ start, inline }: Located, first: number, last: number): Located {
  const { text, prose, code, strong, emphasis, struck, links } = inline;
  const from = first + Number(text[first] === ' ');
  const to = Math.max(from, last - Number(text[last - 1] === ' '));
  const inside = <T extends Piece>(pieces: readonly T[]): T[] =>
    pieces
      .filter((piece) => piece.from < to && from < piece.to)
      .map((piece) => ({ ...piece, from: Math.max(from, piece.from) - from, to: Math.min(to, piece.to) - from }));
  const offset = inline.sourceOffset(from);
  return {
    start: start + offset,
    end: start + (to > from ? inline.sourceOffset(to - 1) + 1 : offset),
    inline: {
      text: text.slice(from, to),
      prose: prose.slice(from, to),
      code: inside(code),
      strong: inside(strong),
      emphasis: inside(emphasis),
      struck: inside(struck),
      links: inside(links),
      derived: [],
      sourceOffset: (index) => inline.sourceOffset(from + index) - offset,
    },
  };
}

interface Reading extends Omit<Inline, 'sourceOffset' | 'derived'> {
  /** Pairs of offsets at which the text and the source advance together. */
  readonly textStarts: readonly number[];
  readonly sourceStarts: readonly number[];
}

/** Most passages of a file that turns out to be no plan are never read. */
class LazyInline implements Inline {
  readonly derived: unknown[] = [];
  private known: Reading | undefined;

  constructor(private readonly source: string) {}

  private get reading(): Reading {
    return (this.known ??= read(this.source));
  }
  get text(): string {
    return this.reading.text;
  }
  get prose(): string {
    return this.reading.prose;
  }
  get code(): readonly Piece[] {
    return this.reading.code;
  }
  get strong(): readonly Piece[] {
    return this.reading.strong;
  }
  get emphasis(): readonly Piece[] {
    return this.reading.emphasis;
  }
  get struck(): readonly Piece[] {
    return this.reading.struck;
  }
  get links(): readonly Link[] {
    return this.reading.links;
  }
  sourceOffset(index: number): number {
    const { textStarts, sourceStarts } = this.reading;
    const run = Math.max(0, lastAtMost(textStarts, index));
    return Math.min(this.source.length, (sourceStarts[run] ?? 0) + index - (textStarts[run] ?? 0));
  }
}

const PLAIN_FORMS: Record<string, string> = { '‘': "'", '’': "'", '“': '"', '”': '"', '\u2011': '-' };

function read(source: string): Reading {
  const markup = scanInline(source);
  const textStarts: number[] = [];
  const sourceStarts: number[] = [];
  let text = '';
  let afterSpace = true;
  const append = (part: string, sourceStart: number): void => {
    const skip = afterSpace && part[0] === ' ' ? 1 : 0;
    if (part.length <= skip) return;
    textStarts.push(text.length);
    sourceStarts.push(sourceStart + skip);
    text += skip ? part.slice(1) : part;
    afterSpace = part.endsWith(' ');
  };
  let done = 0;
  for (const cut of markup.cuts) {
    append(source.slice(done, cut.start), done);
    append(cut.text, cut.start);
    done = Math.max(done, cut.end);
  }
  append(source.slice(done), done);
  text = text.trimEnd().replace(/[‘’“”\u2011]/g, (character) => PLAIN_FORMS[character] ?? character);

  const textIndex = (offset: number): number => {
    const run = lastAtMost(sourceStarts, offset);
    if (run < 0) return 0;
    const index = (textStarts[run] ?? 0) + offset - (sourceStarts[run] ?? 0);
    return Math.min(index, textStarts[run + 1] ?? text.length, text.length);
  };
  const toPiece = (span: Span): Piece => {
    const from = textIndex(span.start);
    const to = textIndex(span.end);
    return { text: text.slice(from, to), from, to };
  };
  const code = markup.code.map(toPiece);
  return {
    text,
    prose: mask(text, code),
    code,
    strong: markup.strong.map(toPiece),
    emphasis: markup.emphasis.map(toPiece),
    struck: markup.struck.map(toPiece),
    links: markup.links.map((link) => ({
      ...toPiece(link),
      url: link.url,
      image: link.image,
      urlOffset: link.urlOffset,
    })),
    textStarts,
    sourceStarts,
  };
}

function mask(text: string, code: readonly Piece[]): string {
  let prose = '';
  for (const { from, to } of code) prose += text.slice(prose.length, from) + CODE_MASK.repeat(to - from);
  return prose + text.slice(prose.length);
}
