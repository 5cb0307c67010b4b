/** Sections lie side by side under the root, so their levels alone say which of them belong together. */

import { childrenOf, ROOT, type Key, type Row, type RowContent, type Rows } from './rows';

/** Steps, the mission and text without a heading stand where a second-level heading would. */
export const levelOf = ({ level }: RowContent): number => level || 2;

const isHeaded = ({ kind, level }: RowContent): boolean => kind === 'section' && level !== 0;

/** Indexes into the root's rows: a section and its subsections. `to` is the first row past them. */
export interface Branch {
  readonly from: number;
  readonly to: number;
}

/** Undefined unless the row has a heading and holds no step or other tag, which have an order of their own. */
export function branchAt(top: readonly RowContent[], from: number): Branch | undefined {
  const head = top[from];
  if (!head || !isHeaded(head)) return undefined;
  let to = from + 1;
  for (let next; (next = top[to]) && levelOf(next) > levelOf(head); to++) if (!isHeaded(next)) return undefined;
  return { from, to };
}

/** The unbroken run of branches of one level among which the branch at `index` can move, itself included. */
export function peerBranches(top: readonly RowContent[], index: number): Branch[] {
  let run: Branch[] = [];
  for (let at = 0; at < top.length;) {
    const branch = top[at]?.level === top[index]?.level ? branchAt(top, at) : undefined;
    if (branch) run.push(branch);
    else if (at >= index) break;
    else run = [];
    at = branch?.to ?? at + 1;
  }
  return run.some(({ from }) => from === index) ? run : [];
}

/** A row together with the siblings that go wherever it goes: for a section, its subsections. */
export function withSubsections(rows: Rows, key: Key): Key[] {
  const row = rows.get(key);
  const top: Row[] = row?.kind === 'section' && row.parent === ROOT ? childrenOf(rows, ROOT) : [];
  const branch = row && branchAt(top, top.indexOf(row));
  return branch ? top.slice(branch.from, branch.to).map((section) => section.key) : [key];
}
