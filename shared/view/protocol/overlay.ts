import type { NewRowKind, Operation, Place, RowOperation } from './messages';
import { childrenOf, subtree, subtreeText, type Key, type Row, type RowContent, type Rows } from './rows';
import { withSubsections } from './sections';

type Insert = Extract<RowOperation, { op: 'insert' }>;
type Draft = Map<Key, Row>;

/** An operation that carries typed text. */
export type Writing = Extract<RowOperation, { text: string }>;

export function writtenBy(operation: Writing): Key {
  return operation.op === 'insert' ? operation.newKey : operation.key;
}

/** The text that an operation on a row must quote, to prove that the user saw what it would change. */
export function expectedText(rows: Rows, key: Key, op: RowOperation['op']): string | undefined {
  const row = rows.get(key);
  if (!row || op !== 'remove') return row?.text;
  return withSubsections(rows, key)
    .map((part) => subtreeText(rows, part))
    .join('\n');
}

/**
 * The rows as they will be once the operations have been carried out. A view shows this while it waits, and the
 * host uses it to keep keys across its own edits. Rows that are not affected keep their identity.
 */
export function overlay(rows: Rows, operations: readonly Operation[]): Rows {
  if (operations.length === 0) return rows;
  const draft: Draft = new Map(rows);
  for (const operation of operations) if ('key' in operation) apply(draft, operation);
  return draft;
}

/** The rows without these and what is in them. */
export function without(rows: Rows, keys: readonly Key[]): Map<Key, Row> {
  const draft: Draft = new Map(rows);
  remove(draft, keys);
  return draft;
}

function apply(rows: Draft, operation: RowOperation): void {
  const row = rows.get(operation.key);
  if (!row) return;
  switch (operation.op) {
    case 'setDone':
      if (row.task) {
        const { mark: _mark, evidence: _evidence, ...task } = row.task;
        rows.set(row.key, { ...row, task: { ...task, done: operation.done } });
      }
      return;
    case 'setText': {
      const { runs: _runs, ...rest } = row;
      rows.set(row.key, { ...rest, text: operation.text });
      return;
    }
    case 'insert':
      return operation.kind === 'column'
        ? insertColumn(rows, row, operation)
        : insert(rows, row, operation.kind, operation);
    case 'remove':
      return remove(rows, withSubsections(rows, row.key));
    case 'move': {
      const sibling = rows.get(operation.sibling);
      const moved = withSubsections(rows, row.key);
      const passed = withSubsections(rows, operation.sibling);
      if (!sibling || sibling.parent !== row.parent || passed.some((key) => moved.includes(key))) return;
      const edge = operation.side === 'after' ? rows.get(passed.at(-1) ?? '') : sibling;
      for (const key of moved) detach(rows, key);
      return attach(rows, moved, edge ?? sibling, operation.side);
    }
  }
}

function remove(rows: Draft, keys: readonly Key[]): void {
  for (const key of keys) {
    detach(rows, key);
    for (const gone of subtree(rows, key)) rows.delete(gone.key);
  }
}

/** The table and the index that a new column gets: after a cell, or at the `end` of a table. */
export function columnAt(rows: Rows, anchor: Row): { table: Key; index: number } {
  if (anchor.kind === 'table')
    return { table: anchor.key, index: childrenOf(rows, anchor.key)[0]?.children.length ?? 0 };
  const line = rows.get(anchor.parent ?? '');
  return { table: line?.parent ?? '', index: (line?.children.indexOf(anchor.key) ?? 0) + 1 };
}

function insertColumn(rows: Draft, anchor: Row, { newKey, text }: Insert): void {
  if (rows.has(newKey)) return;
  const { table, index } = columnAt(rows, anchor);
  childrenOf(rows, table).forEach((line, at) => {
    // Named after its row and not its position, which may differ between a view and the host.
    const key = at === 0 ? newKey : `${newKey}.${line.key}`;
    rows.set(key, { kind: 'cell', text: at === 0 ? text : '', key, parent: line.key, children: [] });
    rows.set(line.key, { ...line, children: line.children.toSpliced(index, 0, key) });
  });
}

function insert(rows: Draft, anchor: Row, kind: Exclude<NewRowKind, 'column'>, { newKey, place, text }: Insert): void {
  const parent = place === 'end' ? anchor : rows.get(anchor.parent ?? '');
  if (!parent || rows.has(newKey)) return;
  const add = (key: Key, content: RowContent, inside: Key, children: Key[] = []): Key => {
    rows.set(key, { ...content, key, parent: inside, children });
    return key;
  };
  const task = { done: false, depth: place === 'end' ? 0 : (anchor.task?.depth ?? 0) };

  if (kind === 'tableRow') {
    const columns = childrenOf(rows, parent.key)[0]?.children ?? [];
    const cells = columns.map((_, at) => add(cellKey(newKey, at), { kind: 'cell', text: at ? '' : text }, newKey));
    add(newKey, { kind, text: '' }, parent.key, cells);
  } else if (kind === 'task') add(newKey, { kind: 'item', text, task }, parent.key);
  else if (kind === 'entry' && parent.label === 'success') add(newKey, { kind, text, task }, parent.key);
  else add(newKey, { kind, text }, parent.key);
  attach(rows, [newKey], anchor, place);
}

/** The key of a cell in a table row that a view has inserted. */
function cellKey(rowKey: Key, column: number): Key {
  return `${rowKey}.${column}`;
}

function detach(rows: Draft, key: Key): void {
  const parent = rows.get(rows.get(key)?.parent ?? '');
  if (parent) rows.set(parent.key, { ...parent, children: parent.children.filter((child) => child !== key) });
}

function attach(rows: Draft, keys: readonly Key[], anchor: Row, place: Place): void {
  const parent = rows.get(place === 'end' ? anchor.key : (anchor.parent ?? ''));
  if (!parent) return;
  const beside = parent.children.indexOf(anchor.key) + (place === 'after' ? 1 : 0);
  const at = place === 'end' ? parent.children.length : beside;
  rows.set(parent.key, { ...parent, children: parent.children.toSpliced(at, 0, ...keys) });
}
