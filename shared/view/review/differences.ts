import { diffArrays } from 'diff';
import { wordsIn } from '../../document/likeness';
import type { RowDifference } from '../protocol/review';
import { plainText } from '../protocol/rows';
import type { PlacedRow } from '../types';
import { changedLines, changedRuns } from './words';

const ALIKE = 0.35;
/** How far ahead a rewritten row is looked for. */
const LOOKAHEAD = 40;
const MAX_EDITS = 4000;

/** A row with words of its own, or a table row with its cells. */
interface Line {
  readonly index: number;
  readonly row: PlacedRow;
  readonly text: string;
}

function linesOf(rows: readonly PlacedRow[]): Line[] {
  return rows.flatMap((row, index) => {
    const { kind } = row.content;
    const own = kind === 'tableRow' ? row.children.flatMap((cell) => rows[cell] ?? []) : kind === 'cell' ? [] : [row];
    const text = own.map(({ content }) => plainText(content)).join(' | ');
    return text ? { index, row, text } : [];
  });
}

/** What is new, changed and removed, by the rows of the later version. Ticks and numbering do not count. */
export function differencesOf(before: readonly PlacedRow[], after: readonly PlacedRow[]): RowDifference<number>[] {
  const [olds, news] = [linesOf(before), linesOf(after)];
  const found = new Map<number, RowDifference<number>>();
  const note = (row: number, more: Partial<RowDifference<number>>): unknown =>
    found.set(row, { row, ...found.get(row), ...more });
  const noteChanged = (old: PlacedRow | undefined, index: number): void => {
    const { content } = after[index] as PlacedRow;
    const was = old ? plainText(old.content) : '';
    if (was !== plainText(content)) {
      const { kind, text, runs = [{ text }] } = content;
      note(index, { state: 'changed', runs: kind === 'code' ? changedLines(was, text) : changedRuns(was, runs) });
    } else if (old && JSON.stringify(old.content.runs) !== JSON.stringify(content.runs))
      note(index, { state: 'changed' });
  };

  let previous = 0;
  const remove = (lines: readonly Line[]): unknown =>
    lines.length > 0 &&
    note(previous, { removed: [...(found.get(previous)?.removed ?? []), ...lines.map(({ text }) => text)] });
  const keep = (old: Line | undefined, { index, row }: Line): void => {
    previous = index;
    if (!old) note(index, { state: 'new' });
    else if (row.content.kind !== 'tableRow') noteChanged(old.row, index);
    else if (old.row.children.length > row.children.length) remove([old]);
    if (old && row.content.kind === 'tableRow')
      row.children.forEach((cell, column) => noteChanged(before[old.row.children[column] ?? -1], cell));
  };

  const texts = (lines: readonly Line[]): string[] => lines.map(({ text }) => text);
  const parts = diffArrays(texts(olds), texts(news), { maxEditLength: MAX_EDITS }) ?? [
    { count: olds.length, removed: true, added: false },
    { count: news.length, removed: false, added: true },
  ];
  let [a, b, fromA, fromB] = [0, 0, 0, 0];
  for (const { count, added, removed } of [...parts, { count: 0, added: false, removed: false }]) {
    if (!added && !removed) {
      const [gone, come] = [olds.slice(fromA, a), news.slice(fromB, b)];
      let next = 0;
      pair(gone, come).forEach((old, at) => {
        if (old !== undefined) remove(gone.slice(next, old));
        next = old === undefined ? next : old + 1;
        keep(gone[old ?? -1], come[at] as Line);
      });
      remove(gone.slice(next));
      for (let at = 0; at < count; at++) keep(olds[a + at], news[b + at] as Line);
      [fromA, fromB] = [a + count, b + count];
    }
    if (!added) a += count;
    if (!removed) b += count;
  }
  return [...found.values()];
}

/** For each line that has come, the one among those that have gone of which it is a rewrite. They keep their order. */
function pair(gone: readonly Line[], come: readonly Line[]): (number | undefined)[] {
  const [olds, news] = [gone, come].map((lines) => lines.map(({ text }) => wordsIn(text)));
  const like = (old: number, at: number): number => {
    const [a, b] = [olds?.[old], news?.[at]];
    if (!a || !b || gone[old]?.row.content.kind !== come[at]?.row.content.kind) return 0;
    return [...a].filter((word) => b.has(word)).length / Math.sqrt(a.size * b.size || 1);
  };
  const ahead = (from: number): number[] => Array.from({ length: LOOKAHEAD }, (_, step) => from + step);
  let next = 0;
  return come.map((_, at) => {
    const values = ahead(next).map((old) => like(old, at));
    const most = Math.max(...values);
    const best = next + values.indexOf(most);
    if (most < ALIKE || ahead(at + 1).some((later) => like(best, later) > most)) return undefined;
    next = best + 1;
    return best;
  });
}
