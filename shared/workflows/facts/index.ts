import { barTo } from '../../checks/standing/standing';
import type { Fact, FactUse, PlanFacts } from '../../core/facts';
import { perContext } from '../../core/per-context';
import type { PlanContext } from '../../core/types';
import { positionAt } from '../../document/lines';
import { nameSightings } from './names';
import { pathSightings, touchedFiles } from './paths';

const SAID_NEW = /^(?:\([^()]{0,80}\))?[`*]{0,3} \(new\b/i;

/** Where each path and name of a plan comes from. It may read the whole repository, so no check waits for it. */
export const factsOf: (context: PlanContext) => PlanFacts = perContext((context) => {
  const bar = barTo(context, { subject: 'code' });
  const sightings = [...pathSightings(context, bar), ...nameSightings(context, bar ?? context.unknown?.symbols)];

  const facts: Fact[] = [];
  const indexes = new Map<string, number>();
  const uses: FactUse[] = [];
  for (const { start, end, fact, isEvident } of sightings.sort((a, b) => a.start - b.start)) {
    if (start === end || start < (uses.at(-1)?.end ?? 0)) continue;
    const key = JSON.stringify(fact);
    const index = indexes.get(key) ?? facts.push(fact) - 1;
    indexes.set(key, index);
    const isSaidNew = fact.origin === 'plan' && SAID_NEW.test(context.plan.text.slice(end, end + 100));
    uses.push({ start, end, fact: index, isEvident: isEvident === true || isSaidNew });
  }
  return { facts, uses, touched: touchedFiles(context) };
});

/** The public shape. It holds no source text. */
export function factsJson(context: PlanContext): object {
  const { facts, uses, touched } = factsOf(context);
  const lines = facts.map(() => new Set<number>());
  for (const { fact, start } of uses) lines[fact]?.add(positionAt(context.plan, start).line);
  return {
    touches: touched.map(({ path, action }) => ({ path, action })),
    facts: facts.map(({ kind, name, origin, note, definitions }, index) => ({
      kind,
      name,
      origin,
      note,
      lines: [...(lines[index] ?? [])],
      definitions,
    })),
  };
}
