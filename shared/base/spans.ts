/** Any node of a plan will do. */
export interface Offsets {
  readonly start: number;
  readonly end: number;
}

interface Located extends Offsets {
  readonly inline: { sourceOffset(index: number): number };
}

export function textAt({ text }: { readonly text: string }, span: Offsets): string {
  return text.slice(span.start, span.end);
}

export function contains(outer: Offsets, inner: Offsets): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

const isSpace = (code: number): boolean => code === 32 || (code >= 9 && code <= 13) || code === 0xa0;

export function trimmed(text: string, start: number, end: number): Offsets {
  while (start < end && isSpace(text.charCodeAt(start))) start++;
  while (end > start && isSpace(text.charCodeAt(end - 1))) end--;
  return { start, end };
}

/** Where a stretch of `located.inline.text`, such as a `Piece` or a match, stands in the plan. */
export function spanIn(located: Located, { from, to }: { readonly from: number; readonly to: number }): Offsets {
  const start = located.start + located.inline.sourceOffset(from);
  return { start, end: to > from ? located.start + located.inline.sourceOffset(to - 1) + 1 : start };
}

/** Where a match against `inline.text` or `inline.prose` stands in the plan. */
export function spanOfMatch(located: Located, match: RegExpExecArray): Offsets {
  return spanIn(located, { from: match.index, to: match.index + match[0].length });
}

/** The index of the first member that starts at or after an offset. */
export function firstFrom(sorted: readonly Offsets[], offset: number): number {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sorted[middle]?.start ?? Infinity) < offset) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The members of a list in document order, such as `plan.passages`, that start inside a span. */
export function within<T extends Offsets>(sorted: readonly T[], span: Offsets): T[] {
  return sorted.slice(firstFrom(sorted, span.start), firstFrom(sorted, span.end));
}

/** The member of a list of disjoint spans, in document order, that holds an offset. */
export function around<T extends Offsets>(sorted: readonly T[], offset: number): T | undefined {
  const candidate = sorted[firstFrom(sorted, offset + 1) - 1];
  return candidate && offset < candidate.end ? candidate : undefined;
}
