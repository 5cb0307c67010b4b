import type { PlanContext } from '../../../core/types';
import { triggersOf, type ActionKind, type TriggerFact } from '../facts';
import { contradictionsOf } from '../facts/contradictions';
import { positionAt } from '../../../document/lines';
import type { Grid, Verdict } from '../../../core/pictures';

const COLUMNS: Readonly<Record<ActionKind, string>> = {
  bootstrap: 'Bootstrap',
  reset: 'Reset',
  send: 'Send',
  cache: 'Cache update',
  replay: 'Replay',
  recovery: 'Recovery',
  other: 'Other',
};

interface Signal {
  readonly label: string;
  readonly facts: Map<ActionKind, Set<TriggerFact>>;
  readonly clashes: Set<ActionKind>;
}

/** Signals against the kinds of action that they may and must not cause. */
export function triggerGrid(context: PlanContext): Grid | undefined {
  const signals = new Map<string, Signal>();
  const enter = (fact: TriggerFact, { signal, kind }: TriggerFact): Signal => {
    const key = signal?.terms.toSorted().join(' ') || (signal?.text ?? '');
    const row = signals.get(key) ?? {
      label: signal?.text ?? '(no signal named)',
      facts: new Map(),
      clashes: new Set(),
    };
    signals.set(key, row);
    row.facts.set(kind, (row.facts.get(kind) ?? new Set<TriggerFact>()).add(fact));
    return row;
  };

  const contradictions = contradictionsOf(context);
  const clashing = new Set<TriggerFact>(contradictions.map(({ forbidden }) => forbidden));
  for (const fact of triggersOf(context)) if (!clashing.has(fact)) enter(fact, fact);
  // The two ends of a clash may be worded differently, but belong in one cell.
  for (const { allowed, forbidden } of contradictions) {
    enter(allowed, allowed);
    enter(forbidden, allowed).clashes.add(allowed.kind);
  }
  if (signals.size === 0) return undefined;

  const kinds = (Object.keys(COLUMNS) as ActionKind[]).filter((kind) =>
    [...signals.values()].some(({ facts }) => facts.has(kind)),
  );
  const verdictsOf = (facts: Iterable<TriggerFact>): Verdict[] => {
    const all = [...facts].map(({ verdict, start, text }) => {
      return { allowed: verdict === 'allowed', line: positionAt(context.plan, start).line, statement: text };
    });
    return [...new Map(all.map((verdict) => [`${verdict.allowed} ${verdict.line}`, verdict])).values()];
  };
  const rows = [...signals.values()].map(({ label, facts, clashes }) => ({
    label,
    cells: kinds.map((kind) => ({ verdicts: verdictsOf(facts.get(kind) ?? []), clash: clashes.has(kind) })),
  }));
  return { type: 'grid', title: 'What each signal may cause', columns: kinds.map((kind) => COLUMNS[kind]), rows };
}
