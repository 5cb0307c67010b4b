import { difference } from '../../../base/edits';
import type { Change } from '../../../core/work';

export interface Line {
  /** Trimmed. */
  readonly text: string;
  readonly line: number;
}

/** Longer lines are data, and patterns need not read them. */
const MAX_LINE = 500;

export function linesOf(text: string | undefined): Line[] {
  return (text?.split('\n') ?? []).map((each, index) => ({ text: each.trim().slice(0, MAX_LINE), line: index + 1 }));
}

/** The members of a list that are left once each of `others` has cancelled one with the same key. */
export function without<T>(list: readonly T[], others: readonly T[], keyOf: (member: T) => string): T[] {
  const counts = new Map<string, number>();
  for (const key of others.map(keyOf)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return list.filter((member) => {
    const key = keyOf(member);
    const count = counts.get(key) ?? 0;
    counts.set(key, count - 1);
    return count <= 0;
  });
}

/** The lines that came and went, in whatever order and indentation they stand. */
export function changedLines({ before = '', after = '' }: Change): { added: Line[]; removed: Line[] } {
  // Only the stretch between the first and the last difference is split.
  const { start, end } = difference(before, after);
  const from = start === 0 ? 0 : before.lastIndexOf('\n', start - 1) + 1;
  const lineEnd = before.indexOf('\n', end);
  const tail = lineEnd < 0 ? 0 : before.length - lineEnd;
  const above = before.slice(0, from).split('\n').length - 1;
  const [old = [], now = []] = [before, after].map((whole) =>
    linesOf(whole.slice(from, whole.length - tail)).flatMap(({ text, line }) =>
      text ? { text, line: line + above } : [],
    ),
  );
  const keyOf = ({ text }: Line): string => text.replace(/,$/, '');
  return { added: without(now, old, keyOf), removed: without(old, now, keyOf) };
}
