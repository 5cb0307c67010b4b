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

  let cursor = { row: rows[0], inPlan: rows[0]?.start ?? 0, from: 0 };
  const placed = uses.flatMap(({ start, end, fact, isEvident }): RowFact[] => {
    const row = around(rows, start);
    if (!row) return [];
    if (cursor.row !== row) cursor = { row, inPlan: row.start, from: 0 };
    // A row's text is the plan's without margins and carriage returns.
    for (; cursor.inPlan < start; cursor.inPlan++)
      if (
        plan.text[cursor.inPlan]?.replace('\r', '\n') === row.text[cursor.from] &&
        !plan.text.startsWith('\r\n', cursor.inPlan)
      )
        cursor.from++;
    const text = plan.text.slice(start, end);
    return row.text.startsWith(text, cursor.from) ? [{ key: row.key, from: cursor.from, text, fact, isEvident }] : [];
  });
  const keyAt = (offset = -1): Key | undefined => around(rows, offset)?.key;
  return {
    facts: facts.map(({ offset, ...fact }) => ({ ...fact, key: keyAt(offset) })),
    uses: placed,
    touched: touched.map(({ offset, ...file }) => ({ ...file, key: keyAt(offset) })),
  };
}
