import type { LineRange } from './types';

export interface Whereabouts {
  /** Where the lines stand now. Undefined if they cannot be found. */
  readonly now: LineRange | undefined;
  /** Their text differs, by more than indentation. */
  readonly isChanged: boolean;
}

/** How many lines on each side tell one of several equal lines from the others. */
const SURROUNDINGS = 6;
/** A shorter line, such as `});`, is known only by its surroundings. */
const TELLING_LENGTH = 12;

export const linesOf = (text: string): string[] =>
  text
    .replace(/\r?\n$/, '')
    .split(/\r\n?|\n/)
    .map((line) => line.trim());

/** What became of some lines of a file. Undefined if they are as they were, or if the file never had them. */
export function followLines(textThen: string, textNow: string, cited: LineRange): Whereabouts | undefined {
  const [then, now] = [linesOf(textThen), linesOf(textNow)];
  const [first, last] = [cited.first - 1, Math.min(cited.last, then.length) - 1];
  const block = then.slice(first, last + 1);
  if (first < 0 || !block.some(Boolean)) return undefined;

  const whole = placeOf(then, now, first, block.length);
  if (whole === first) return undefined;
  if (whole !== undefined) return { now: { first: whole + 1, last: whole + block.length }, isChanged: false };
  if (block.every((line, index) => now[first + index] === line)) return undefined;
  const [start, end] = [placeOf(then, now, first, 1), placeOf(then, now, last, 1)];
  const isFound = start !== undefined && end !== undefined && start <= end;
  return { now: isFound ? { first: start + 1, last: end + 1 } : undefined, isChanged: true };
}

/** The index in `now` of the one best match for `count` lines of `then`. */
function placeOf(then: readonly string[], now: readonly string[], from: number, count: number): number | undefined {
  const block = then.slice(from, from + count);
  const isTelling = block.join('').length >= TELLING_LENGTH;
  const matchesIn = (lines: readonly string[]): number[] =>
    lines.flatMap((line, at) =>
      line === block[0] && block.every((own, index) => lines[at + index] === own) ? at : [],
    );
  const agreement = (at: number): number => {
    let score = 0;
    for (let step = 1; step <= SURROUNDINGS; step++)
      for (const offset of [-step, count - 1 + step])
        if (then[from + offset] && then[from + offset] === now[at + offset]) score++;
    return score;
  };
  const [best, second] = matchesIn(now)
    .map((at) => ({ at, score: agreement(at) }))
    .sort((a, b) => b.score - a.score);
  if (!best || best.score === second?.score) return undefined;
  return best.score > 1 || (isTelling && matchesIn(then).length === 1) ? best.at : undefined;
}
