import { without, writtenBy, type Writing } from '../../shared/view/protocol/overlay';
import { subtreeText, type Key, type Row, type Rows } from '../../shared/view/protocol/rows';

/** The rows that a save has made of the text in a field that is still open. The field stands in for them. */
export interface Spill {
  /** The field's row as it was last shown, and its place among its siblings. */
  readonly row: Row;
  readonly index: number;
  readonly keys: readonly Key[];
}

/** Undefined if the text has stayed one row, and reads as it was sent. */
export function spillOf(writing: Writing, shown: Rows, settled: Rows): Spill | undefined {
  const row = shown.get(writtenBy(writing));
  if (!row || settled.get(row.key)?.text === writing.text) return undefined;
  const wasTyped = (key: Key): boolean =>
    subtreeText(settled, key)
      .split('\n')
      .every((line) => writing.text.includes(line));
  const keys = [...settled.keys()].filter((key) => !shown.has(key) && wasTyped(key));
  return { row, index: shown.get(row.parent ?? '')?.children.indexOf(row.key) ?? 0, keys };
}

export function withoutSpill(settled: Rows, { row, index, keys }: Spill): Rows {
  const rows = without(settled, keys);
  const parent = rows.get(row.parent ?? '');
  if (!parent || rows.has(row.key)) return rows;
  const first = settled.get(parent.key)?.children.findIndex((key) => keys.includes(key)) ?? -1;
  const children = parent.children.toSpliced(first < 0 ? index : first, 0, row.key);
  return rows.set(row.key, { ...row, children: [] }).set(parent.key, { ...parent, children });
}
