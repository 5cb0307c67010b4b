import type { SectionSpec } from '../core/outline';
import { perContext } from '../core/per-context';
import { sectionsFor } from '../core/sections';
import type { PlanContext } from '../core/types';
import { flatMap } from '../document/lists';
import type { Section } from '../document/model';
import { hasSubstance } from '../document/placeholders';
import { entriesUnder, type Entry } from './entries';
import { NO_NOTATION, notationOf } from './fields';

const known = perContext(() => new Map<SectionSpec | undefined, Map<Section, readonly Entry[]>>());

/** The entries of a section, read in the notation of a spec. */
export function entriesIn(context: PlanContext, section: Section, spec: SectionSpec | undefined): readonly Entry[] {
  const ofSpec = known(context).get(spec) ?? new Map<Section, readonly Entry[]>();
  known(context).set(spec, ofSpec);
  let entries = ofSpec.get(section);
  if (!entries) {
    const notation = spec ? notationOf(spec, context.config.headings) : NO_NOTATION;
    entries = hasSubstance(context.plan, section) ? entriesUnder(context.plan, [section], notation) : [];
    ofSpec.set(section, entries);
  }
  return entries;
}

export const specOf = ({ method }: PlanContext, id: string): SectionSpec | undefined =>
  method.outline.find((spec) => spec.id === id);

/** The written paragraphs, items and rows under an id of the plan's outline. */
export const entriesFor = (context: PlanContext, id: string): readonly Entry[] =>
  flatMap(sectionsFor(context, id), (section) => entriesIn(context, section, specOf(context, id)));
