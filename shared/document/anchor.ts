/** How ticks, pins and comments name a place in a plan. The extension host loads this, so it must not import the parser. */

/**
 * A place without a position. A tick or a pin holds only where its path and quote are met exactly, since it vouches for
 * those words. A comment also has a context, by which `follow` finds the place after its words have changed.
 */
export interface Anchor {
  /** What it stands under, from the outside in: headings, or a step's id. */
  readonly path: readonly string[];
  /** One line for each passage. */
  readonly quote: string;
  readonly context?: Context;
}

export interface Context {
  /** The digests of the passages around and in the quote, in order. A `*` follows one that the plan had more than once. */
  readonly digests: string;
  /** How many of them come before the quote. */
  readonly at: number;
  /** The start of the nearest passages on each side, in order. */
  readonly before: readonly string[];
  readonly after: readonly string[];
  /** The digests of other passages that resembled the quote, and so are no rewrite of it. */
  readonly rivals: string;
}

export function anchorKey({ path, quote }: Anchor): string {
  return [...path, quote].join('\n');
}

/** Markdown on one line, the same whatever the line ends, spaces and quotes. */
export function quoteOf(markdown: string): string {
  if (!/[\u00A0‘’“”\r\n]/.test(markdown)) return markdown.trim();
  return markdown
    .replaceAll('\u00A0', ' ')
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .join(' ');
}

/** Numbers repeats, so that naming one of two equal lines leaves the other alone. */
export function numberRepeats(quotes: readonly string[]): string[] {
  const counts = new Map<string, number>();
  return quotes.map((quote) => {
    const count = (counts.get(quote) ?? 0) + 1;
    counts.set(quote, count);
    return count === 1 ? quote : `${quote}\t#${count}`;
  });
}
