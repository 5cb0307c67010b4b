import type { Offsets } from './spans';

type Edit = Offsets & { readonly text: string };

/** Applies edits that do not overlap. Insertions at one offset keep their order. */
export function applyEdits(text: string, edits: readonly Edit[]): string {
  let result = '';
  let done = 0;
  for (const edit of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    if (edit.start < done) throw new RangeError(`Edits overlap at offset ${edit.start}`);
    result += text.slice(done, edit.start) + edit.text;
    done = edit.end;
  }
  return result + text.slice(done);
}

/** An edit whose text is written with `\n` and takes the plan's own line ends. */
export function replace(plan: { readonly eol: string }, { start, end }: Offsets, text: string): Edit {
  return { start, end, text: text.replace(/\r\n?|\n/g, plan.eol) };
}

export function insert(plan: { readonly eol: string }, offset: number, text: string): Edit {
  return replace(plan, { start: offset, end: offset }, text);
}

/** Comparing this many characters at once is far quicker than one by one. */
const STRIDE = 256;

/** The smallest single edit that turns one text into another. It never splits a CRLF or a surrogate pair. */
export function difference(before: string, after: string): Edit {
  const limit = Math.min(before.length, after.length);
  let head = 0;
  while (head + STRIDE <= limit && before.slice(head, head + STRIDE) === after.slice(head, head + STRIDE))
    head += STRIDE;
  while (head < limit && before[head] === after[head]) head++;
  if (splitsPair(before, head) || splitsPair(after, head)) head--;
  let tail = 0;
  const strideBefore = (text: string): string => text.slice(text.length - tail - STRIDE, text.length - tail);
  while (head + tail + STRIDE <= limit && strideBefore(before) === strideBefore(after)) tail += STRIDE;
  while (head + tail < limit && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  if (tail > 0 && (splitsPair(before, before.length - tail) || splitsPair(after, after.length - tail))) tail--;
  return { start: head, end: before.length - tail, text: after.slice(head, after.length - tail) };
}

function splitsPair(text: string, offset: number): boolean {
  return offset > 0 && /^(?:\r\n|[\uD800-\uDBFF][\uDC00-\uDFFF])$/.test(text.slice(offset - 1, offset + 1));
}
