import { around } from '../../shared/base/spans';
import type { PlanFacts } from '../../shared/core/facts';
import type { RowFact, ViewFacts } from '../../shared/view/protocol/facts';
import type { Key } from '../../shared/view/protocol/rows';
import type { KeyedPlan } from './keyed-plan';

/** Moves facts from offsets in the plan's text to its rows. What no row shows, such as front matter, has no use there. */
export function placeFacts(plan: KeyedPlan, { facts, uses, touched }: PlanFacts): ViewFacts {
  const rows = [...plan.rows.values()]
    .flatMap(({ key, text }) => {
      const span = text ? plan.spanOfRow(key) : undefined;
      return span ? { ...span, key, text } : [];
    })
    .sort((a, b) => a.start - b.start);

  const placed = uses.flatMap(({ start, end, fact, isEvident }): RowFact[] => {
    const row = around(rows, start);
    if (!row) return [];
    // A row's text lacks only margins and carriage returns, so both have the words equally often before this place.
    const text = plan.text.slice(start, end);
    let [inPlan, from] = [row.start - 1, -1];
    do {
      inPlan = plan.text.indexOf(text, inPlan + 1);
      from = row.text.indexOf(text, from + 1);
    } while (inPlan < start && from >= 0);
    return from < 0 ? [] : [{ key: row.key, from, text, fact, isEvident }];
  });
  const keyAt = (offset = -1): Key | undefined => around(rows, offset)?.key;
  return {
    facts: facts.map(({ offset, ...fact }) => ({ ...fact, key: keyAt(offset) })),
    uses: placed,
    touched: touched.map(({ offset, ...file }) => ({ ...file, key: keyAt(offset) })),
  };
}
