/** What can be done to a row, by its toolbar and by the keyboard alike. */

import type { NewRowKind, Side, ViewFinding } from '../../shared/view/protocol/messages';
import { childrenOf, ROOT, type Key, type Row, type RowKind, type Rows } from '../../shared/view/protocol/rows';
import { branchAt, peerBranches, withSubsections } from '../../shared/view/protocol/sections';
import { controller, store } from '../sync/page';
import { jumpTo, thenFocus, wordsOutside } from './focus';
import { bringIntoView } from './scroll';

const MOVABLE: ReadonlySet<RowKind> = new Set(['item', 'entry', 'tableRow', 'todo', 'step']);
const REMOVABLE: ReadonlySet<RowKind> = new Set([...MOVABLE, 'paragraph', 'code', 'html']);

const NOUNS: Partial<Record<RowKind | NewRowKind, string>> = {
  tableRow: 'row',
  todo: 'to-do',
  code: 'code block',
  html: 'text',
  section: 'heading',
};
const ENTRY_NOUNS: Readonly<Record<string, string>> = {
  actions: 'action',
  red: 'test',
  success: 'criterion',
  files: 'file',
};

/** What the user calls a kind of row that stands in `parent`. */
export function nounFor(kind: RowKind | NewRowKind, parent: Row | undefined): string {
  return (kind === 'entry' ? ENTRY_NOUNS[parent?.label ?? ''] : NOUNS[kind]) ?? kind;
}

function isHeader(rows: Rows, row: Row): boolean {
  return row.kind === 'tableRow' && rows.get(row.parent ?? '')?.children[0] === row.key;
}

/** A heading inside a step is no section of the plan. */
const isSection = ({ kind, parent }: Row): boolean => kind === 'section' && parent === ROOT;
const indexAtTop = (rows: Rows, { key }: Row): number => rows.get(ROOT)?.children.indexOf(key) ?? -1;

/** The rows among which a row can move, itself included: its unbroken run of the same kind, or all the steps. */
export function peersOf(rows: Rows, row: Row): Row[] {
  const siblings = childrenOf(rows, row.parent ?? '');
  if (isSection(row)) return peerBranches(siblings, indexAtTop(rows, row)).flatMap(({ from }) => siblings[from] ?? []);
  if (!MOVABLE.has(row.kind) || isHeader(rows, row)) return [];
  const isPeer = (other: Row): boolean => other.kind === row.kind && !isHeader(rows, other);
  if (row.kind === 'step') return siblings.filter(isPeer);
  const at = siblings.findIndex(({ key }) => key === row.key);
  const start = siblings.findLastIndex((other, index) => index < at && !isPeer(other)) + 1;
  const end = siblings.findIndex((other, index) => index > at && !isPeer(other));
  return siblings.slice(start, end < 0 ? undefined : end);
}

export function neighbourOf(rows: Rows, row: Row, side: Side): Key | undefined {
  const peers = peersOf(rows, row);
  return peers[peers.findIndex(({ key }) => key === row.key) + (side === 'after' ? 1 : -1)]?.key;
}

export function isMovable(rows: Rows, row: Row): boolean {
  if (isSection(row)) return peersOf(rows, row).length > 1;
  return MOVABLE.has(row.kind) && !isHeader(rows, row);
}

export function isRemovable(rows: Rows, row: Row): boolean {
  if (!isSection(row)) return REMOVABLE.has(row.kind) && !isHeader(rows, row);
  const top = childrenOf(rows, ROOT);
  const branch = branchAt(top, indexAtTop(rows, row));
  // Deleting the title would delete the whole plan.
  return branch !== undefined && top.some(({ level }, at) => level !== 0 && (at < branch.from || at >= branch.to));
}

/** The kind of row that "add below" makes. */
export function kindAfter({ kind, task }: Row): NewRowKind | undefined {
  if (kind === 'item') return task ? 'task' : 'item';
  return kind === 'entry' || kind === 'tableRow' || kind === 'step' ? kind : undefined;
}

export function moveRow(row: Row, side: Side): void {
  const neighbour = neighbourOf(store.getState().rows, row, side);
  if (!neighbour) return;
  thenFocus(() => void controller.move(row.key, side, neighbour));
  // The button that moved it goes once the row is first or last.
  if (document.activeElement === document.body) thenFocus(() => row.key);
  if (document.activeElement) bringIntoView(document.activeElement);
}

export function addAfter(row: Row): void {
  const kind = kindAfter(row);
  if (kind) controller.drafts.add(row.key, 'after', kind);
}

export function addColumnAfter({ key }: Row): void {
  controller.drafts.add(key, 'after', 'column');
}

/** If the fix adds a section, that gets the focus, unless the user has gone on to something else meanwhile. */
export function applyFix(finding: ViewFinding, title: string): void {
  const headings = new Set(childrenOf(store.getState().rows, ROOT).map(({ text }) => text));
  const pressed = document.activeElement;
  // The button goes with its finding, which leaves the focus on the body.
  const hasMovedOn = (): boolean => document.activeElement !== pressed && document.activeElement !== document.body;
  controller.applyFix(finding, title);
  const stop = store.subscribe(({ waiting, rows }) => {
    if (waiting) return;
    stop();
    const added = childrenOf(rows, ROOT).find(({ level, text }) => level && !headings.has(text));
    // The page has yet to draw it.
    if (added) setTimeout(() => hasMovedOn() || jumpTo(added.key, 0.3));
  });
}

export function removeRow(row: Row): void {
  if (!isRemovable(store.getState().rows, row)) return;
  const next = wordsOutside(withSubsections(store.getState().rows, row.key));
  thenFocus(() => void controller.remove(row.key));
  next?.focus();
}
