import { diffArrays } from 'diff';
import { difference } from '../../shared/base/edits';
import type { Edit } from '../../shared/document/model';

/** The pieces from `from` up to `to`, lines or words, are replaced by `pieces`. */
export interface Hunk {
  readonly from: number;
  readonly to: number;
  readonly pieces: readonly string[];
}

/** Past these, a stretch counts as rewritten whole, which keeps a comparison well within the time that a save waits. */
const MAX_EDIT_LENGTH = 1000;
const MAX_PAIRS = 900;
/** The share of their words that two lines must have in common to count as one line, edited. */
const MIN_LIKENESS = 0.5;

const BOX = /^([\s>]*(?:[-*+]|\d+[.)])\s+)\[.\]/;
const TOKEN = /\[.\]|\r\n|[\p{L}\p{M}\p{N}]+|[^]/gu;

export const withMark = (line: string, mark: string): string => line.replace(BOX, `$1[${mark}]`);
export const tokensOf = (text: string): string[] => text.match(TOKEN) ?? [];

export function hunksBetween(before: readonly string[], after: readonly string[]): Hunk[] {
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  let tail = 0;
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const pieces = after.slice(head, after.length - tail);
  const changes = diffArrays(before.slice(head, before.length - tail), pieces, { maxEditLength: MAX_EDIT_LENGTH });
  if (!changes) return [{ from: head, to: before.length - tail, pieces }];

  const hunks: Hunk[] = [];
  let at = head;
  for (const { added, removed, value } of changes) {
    const to = added ? at : at + value.length;
    if (added || removed) {
      const open = hunks.at(-1)?.to === at ? hunks.pop() : undefined;
      hunks.push({ from: open?.from ?? at, to, pieces: [...(open?.pieces ?? []), ...(added ? value : [])] });
    }
    at = to;
  }
  return hunks;
}

/** Each line that was edited, and not replaced, gets a hunk of its own. */
export function lineHunks(before: readonly string[], after: readonly string[]): Hunk[] {
  return (
    ticksIn(before, { from: 0, to: before.length, pieces: after }) ??
    hunksBetween(before, after).flatMap((hunk) => ticksIn(before, hunk) ?? splitAtEditedLine(before, hunk))
  );
}

/** Where only boxes differ, lines pair by position, even identical ones. */
function ticksIn(before: readonly string[], { from, to, pieces }: Hunk): Hunk[] | undefined {
  if (to - from !== pieces.length) return undefined;
  if (pieces.some((line, at) => withMark(line, ' ') !== withMark(before[from + at] ?? '', ' '))) return undefined;
  return pieces.flatMap((line, at) =>
    line === before[from + at] ? [] : [{ from: from + at, to: from + at + 1, pieces: [line] }],
  );
}

function splitAtEditedLine(before: readonly string[], hunk: Hunk): Hunk[] {
  const { from, to, pieces } = hunk;
  if (from === to && pieces.length === 0) return [];
  if ((to - from) * pieces.length > MAX_PAIRS) return [hunk];
  const newWords = pieces.map(wordsOf);
  const pairs = before
    .slice(from, to)
    .map(wordsOf)
    .flatMap((old, line) => newWords.map((next, at) => ({ line: from + line, at, score: likeness(old, next) })))
    .filter(({ score }) => score >= MIN_LIKENESS)
    .sort((a, b) => b.score - a.score);
  // A line with two equally good partners has none: a tick must never land on another task.
  const best = pairs.find((pair) =>
    pairs.every(
      (other) => other === pair || other.score < pair.score || (other.line !== pair.line && other.at !== pair.at),
    ),
  );
  if (!best) return [hunk];
  return [
    ...splitAtEditedLine(before, { from, to: best.line, pieces: pieces.slice(0, best.at) }),
    { from: best.line, to: best.line + 1, pieces: pieces.slice(best.at, best.at + 1) },
    ...splitAtEditedLine(before, { from: best.line + 1, to, pieces: pieces.slice(best.at + 1) }),
  ];
}

const wordsOf = (line: string): Set<string> => new Set(line.replace(BOX, '').match(/[\p{L}\p{N}]+/gu));

function likeness(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  return (2 * [...a].filter((word) => b.has(word)).length) / (a.size + b.size || 1);
}

/** Edits that touch only the words that differ, so that cursors and selections stay where they are. */
export function editsBetween(before: string, after: string): Edit[] {
  const { start, end, text } = difference(before, after);
  const tokens = tokensOf(before.slice(start, end));
  let offset = start;
  const offsets = [start, ...tokens.map((token) => (offset += token.length))];
  return hunksBetween(tokens, tokensOf(text)).map(({ from, to, pieces }) => ({
    start: offsets[from] ?? end,
    end: offsets[to] ?? end,
    text: pieces.join(''),
  }));
}
