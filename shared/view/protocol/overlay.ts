import type { Operation, Place, RowOperation } from './messages';
import { childrenOf, subtree, subtreeText, type Key, type Row, type RowContent, type Rows } from './rows';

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
  return row && op === 'remove' ? subtreeText(rows, key) : row?.text;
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
      return insert(rows, row, operation);
    case 'remove':
      detach(rows, row);
      for (const gone of subtree(rows, row.key)) rows.delete(gone.key);
      return;
    case 'move': {
      const sibling = rows.get(operation.sibling);
      if (!sibling || sibling === row || sibling.parent !== row.parent) return;
      detach(rows, row);
      return attach(rows, row.key, sibling, operation.side);
    }
  }
}

function insert(rows: Draft, anchor: Row, { newKey, place, kind, text }: Insert): void {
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
  attach(rows, newKey, anchor, place);
}

/** The key of a cell in a table row that a view has inserted. */
function cellKey(rowKey: Key, column: number): Key {
  return `${rowKey}.${column}`;
}

function detach(rows: Draft, row: Row): void {
  const parent = rows.get(row.parent ?? '');
  if (parent) rows.set(parent.key, { ...parent, children: parent.children.filter((key) => key !== row.key) });
}

function attach(rows: Draft, key: Key, anchor: Row, place: Place): void {
  const parent = rows.get(place === 'end' ? anchor.key : (anchor.parent ?? ''));
  if (!parent) return;
  const beside = parent.children.indexOf(anchor.key) + (place === 'after' ? 1 : 0);
  const at = place === 'end' ? parent.children.length : beside;
  rows.set(parent.key, { ...parent, children: parent.children.toSpliced(at, 0, key) });
}
