import { ROOT, type Key, type Row, type RowContent, type Rows } from '../../shared/view/protocol/rows';
import type { PlacedRow } from '../../shared/view/types';

/** One shape for the old rows, which have keys, and the new ones, which have indexes. */
interface Tree<Id> {
  readonly id: Id;
  readonly content: RowContent;
  readonly children: readonly Tree<Id>[];
  /** What makes it the same row among its siblings. */
  readonly identity: string;
}

type Pair = readonly [before: Tree<Key>, after: Tree<number>];

/** Set when the change is a view's own edit, and `before` already shows its predicted effect. */
export interface OwnEdit {
  /** The row that was written, which may read differently once parsed. */
  readonly written: Key | undefined;
}

/**
 * Gives each new row its key. A row keeps its old key only where there is no doubt that it is the same row, because
 * an intent aimed at a retired key is merely rejected, while one aimed at a misplaced key edits the wrong row.
 */
export function carryKeys(before: Rows, after: readonly PlacedRow[], mint: () => Key, own?: OwnEdit): Key[] {
  const kept = new Map<number, Key>([[0, ROOT]]);
  const descend = ([old, next]: Pair): void => {
    kept.set(next.id, old.id);
    const asPredicted = own && pairInOrder(old.children, next.children, own);
    (asPredicted ?? pairUnchanged(old.children, next.children)).forEach(descend);
  };
  const oldRoot = treeOf(ROOT, (key) => describe(before.get(key)));
  const newRoot = treeOf(0, (index) => after[index]);
  if (oldRoot && newRoot) descend([oldRoot, newRoot]);
  return after.map((_, index) => kept.get(index) ?? mint());
}

function describe(row: Row | undefined): { content: RowContent; children: readonly Key[] } | undefined {
  return row && { content: row, children: row.children };
}

function treeOf<Id>(
  id: Id,
  read: (id: Id) => { content: RowContent; children: readonly Id[] } | undefined,
  position = 0,
): Tree<Id> | undefined {
  const row = read(id);
  if (!row) return undefined;
  const children = row.children.flatMap((child, at) => treeOf(child, read, at) ?? []);
  return {
    id,
    content: row.content,
    children,
    identity: `${row.content.kind} ${nameOf(row.content, children, position)}`,
  };
}

function nameOf(content: RowContent, children: readonly Tree<unknown>[], position: number): string {
  switch (content.kind) {
    case 'table':
      return children[0]?.children.map((cell) => cell.content.text).join('|') ?? '';
    case 'tableRow':
      return children[0]?.content.text ?? '';
    case 'cell':
      return `${position} ${content.text}`;
    case 'section':
      return `${content.name ?? content.label ?? ''}\n${content.text}`;
    case 'part':
    case 'prose':
      return `${content.label}\n${content.text}`;
    default:
      return content.text;
  }
}

/** Pairs rows by position if the edit did what was predicted; twins then keep their keys too. */
function pairInOrder(before: readonly Tree<Key>[], after: readonly Tree<number>[], own: OwnEdit): Pair[] | undefined {
  if (before.length !== after.length) return undefined;
  const pairs = zip(before, after);
  const matches = ([old, next]: Pair): boolean =>
    old.identity === next.identity || (old.id === own.written && old.content.kind === next.content.kind);
  return pairs.every(matches) ? pairs : undefined;
}

/** Pairs the rows outside the changed stretch, and the unique rows inside it. Touching a twin retires all its twins. */
function pairUnchanged(before: readonly Tree<Key>[], after: readonly Tree<number>[]): Pair[] {
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  let tail = 0;
  while (head < shorter && isEqual(before[head], after[head])) head++;
  while (head + tail < shorter && isEqual(before.at(-1 - tail), after.at(-1 - tail))) tail++;

  const changed = [...before.slice(head, before.length - tail), ...after.slice(head, after.length - tail)];
  const touched = new Set(changed.map((row) => row.identity));
  const newGroups = groupByIdentity(after);
  return [...groupByIdentity(before)].flatMap(([identity, olds]) => {
    const news = newGroups.get(identity) ?? [];
    const doubtful = touched.has(identity) && (olds.length > 1 || news.length > 1);
    return doubtful ? [] : zip(olds, news);
  });
}

function isEqual(a: Tree<unknown> | undefined, b: Tree<unknown> | undefined): boolean {
  if (!a || !b || a.identity !== b.identity || a.content.task?.done !== b.content.task?.done) return false;
  return a.children.length === b.children.length && a.children.every((child, at) => isEqual(child, b.children[at]));
}

function groupByIdentity<Id>(rows: readonly Tree<Id>[]): Map<string, Tree<Id>[]> {
  const groups = new Map<string, Tree<Id>[]>();
  for (const row of rows) {
    const group = groups.get(row.identity);
    if (group) group.push(row);
    else groups.set(row.identity, [row]);
  }
  return groups;
}

function zip(before: readonly Tree<Key>[], after: readonly Tree<number>[]): Pair[] {
  return before.flatMap((old, at): Pair[] => {
    const next = after[at];
    return next ? [[old, next]] : [];
  });
}
