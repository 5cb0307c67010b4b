/** Where facts stand on the page. They add no element to a row, so they work in prose, coloured code and comparisons. */

import type { RowFact, ViewFact, ViewFacts } from '../../../shared/view/protocol/facts';
import type { Key } from '../../../shared/view/protocol/rows';
import { store } from '../../sync/page';
import { rangeOf } from '../review/aim';

export interface Spot {
  readonly use: RowFact;
  readonly fact: ViewFact;
}

/** Finding a place reads its whole row, which may be a pasted log. */
export const MOST_IN_ROW = 200;

const byRow = new WeakMap<ViewFacts, Map<Key, Spot[]>>();

/** The paths and names of one row, in order. */
export function spotsIn(key: Key): readonly Spot[] {
  const { facts, rows } = store.getState();
  if (!facts) return [];
  let spots = byRow.get(facts);
  if (!spots) {
    byRow.set(facts, (spots = new Map<Key, Spot[]>()));
    for (const use of facts.uses) {
      const fact = facts.facts[use.fact];
      if (!spots.has(use.key)) spots.set(use.key, []);
      if (fact) spots.get(use.key)?.push({ use, fact });
    }
  }
  // The row may have been edited since the facts were sent.
  return spots.get(key)?.filter(({ use }) => rows.get(key)?.text.startsWith(use.text, use.from)) ?? [];
}

export function rangeOfUse({ key, from, text }: RowFact): Range | undefined {
  const row = store.getState().rows.get(key);
  return row && rangeOf(row, from, from + text.length);
}

export const keyAround = (element: Element): Key | undefined =>
  element.closest('[data-words]')?.closest<HTMLElement>('[data-row]')?.dataset.row;

/** The path or name under the pointer. */
export function spotAt({ target, clientX: x, clientY: y }: MouseEvent): Spot | undefined {
  const words = target instanceof Element ? target.closest('[data-words]') : null;
  const before = words && document.caretRangeFromPoint(x, y);
  if (!before) return undefined;
  before.setStart(words, 0);
  const [offset, shown] = [before.toString().length, words.textContent];
  // A long block has hundreds of names, and measuring each would be felt.
  const isNear = (text: string): boolean =>
    shown.slice(Math.max(0, offset - text.length), offset + text.length).includes(text);
  const isUnder = ({ left, right, top, bottom }: DOMRect): boolean =>
    left <= x && x <= right && top <= y && y <= bottom;
  return spotsIn(keyAround(words) ?? '')
    .filter(({ use }) => isNear(use.text))
    .slice(0, MOST_IN_ROW)
    .find(({ use }) => [...(rangeOfUse(use)?.getClientRects() ?? [])].some(isUnder));
}
