import type { PlanContext } from './types';
import { matchOutline } from './match-outline';
import type { SectionSpec } from './outline';
import { passagesUnder, titleOf } from '../document/headings';
import { lineAt, lineSpan } from '../document/lines';
import { flatMap } from '../document/lists';
import type { Passage, Plan, Section, Span } from '../document/model';
import { hasSubstance, isUnwritten } from '../document/placeholders';
import { perContext } from './per-context';

const outlineSections = perContext((context) => matchOutline(context, context.method.outline));

/** The sections that stand for an id of the plan's outline, under whatever heading. */
export function sectionsFor(context: PlanContext, id: string): readonly Section[] {
  return outlineSections(context).get(id) ?? [];
}

/** Rules about meaning read these, so that an absent or unwritten section gets one finding and no more. */
export function writtenSections(context: PlanContext, id: string): Section[] {
  return sectionsFor(context, id).filter((section) => hasSubstance(context.plan, section));
}

/** The paragraphs, items, cells and subheadings under an id, leaving out those that say nothing yet. */
export function writtenPassages(context: PlanContext, id: string): Passage[] {
  const passages = flatMap(writtenSections(context, id), (section) => passagesUnder(context.plan, section));
  return passages.filter((passage) => !isUnwritten(passage.inline));
}

export const requiredSpecs: (context: PlanContext) => readonly SectionSpec[] = perContext((context) => {
  const has = (id: string): boolean => sectionsFor(context, id).length > 0;
  return context.method.outline.filter((spec) => spec.requiredIf?.(context.plan, has) ?? true);
});

export function missingSpecs(context: PlanContext): SectionSpec[] {
  return requiredSpecs(context).filter((spec) => sectionsFor(context, spec.id).length === 0);
}

/** Where to report something about a section as a whole. */
export function headingSpan(section: Section): Span {
  return section.heading ?? { start: section.start, end: section.start };
}

/** Where to report something about the plan as a whole: its title, or else its first words. */
export function titleSpan(plan: Plan): Span {
  const first = titleOf(plan)?.heading ?? plan.passages[0];
  return first?.type === 'heading' ? first : lineSpan(plan, first ? lineAt(plan, first.start) : 0);
}
