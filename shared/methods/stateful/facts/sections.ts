import type { PlanContext } from '../../../core/types';
import { matchOutline } from '../../../core/match-outline';
import { statefulOutline } from '../outline';
import type { Section } from '../../../document/model';
import { hasSubstance } from '../../../document/placeholders';
import { perContext } from '../../../core/per-context';
import { sectionsFor } from '../../../core/sections';
import { entriesUnder, isStatement, perEntry, type Entry } from '../../../language/entries';

const borrowedOutline = perContext((context) => matchOutline(context, statefulOutline));

/** The sections that stand for an id of the stateful outline, also in a plan that never chose the method. */
export function statefulSections(context: PlanContext, id: string): readonly Section[] {
  return context.method.outline === statefulOutline
    ? sectionsFor(context, id)
    : (borrowedOutline(context).get(id) ?? []);
}

const knownEntries = perContext(() => new Map<Section, readonly Entry[]>());

export function entriesIn(context: PlanContext, section: Section): readonly Entry[] {
  const known = knownEntries(context);
  let entries = known.get(section);
  if (!entries) {
    entries = hasSubstance(context.plan, section) ? entriesUnder(context.plan, [section]) : [];
    known.set(section, entries);
  }
  return entries;
}

export function entriesFor(context: PlanContext, id: string): Entry[] {
  return ([] as Entry[]).concat(...statefulSections(context, id).map((section) => entriesIn(context, section)));
}

const sizeOf = perEntry(({ sentences }) => ({ count: Math.max(sentences.length, 1) }));

/** How many sentences and rows stand under an id. Fewer than the answers that a section owes cannot hold them all. */
export function statementCount(context: PlanContext, id: string): number {
  return entriesFor(context, id)
    .filter(isStatement)
    .reduce((sum, entry) => sum + sizeOf(entry).count, 0);
}
