import type { ChecklistItem } from '../../core/checklist';
import { sectionsFor, writtenSections } from '../../core/sections';
import type { Finding, Outcome, PlanContext } from '../../core/types';
import { specOf } from '../../language/sections';

/** One file of a plan, after its check. */
export interface CheckedFile extends Outcome {
  readonly context: PlanContext;
}

/** A section that an item needs and the plan does not hold. An item's own rules are silent about what is unwritten. */
export interface Gap {
  /** Those that report it. Without any, `note` does. */
  readonly findings: readonly Finding[];
  readonly note: string;
}

/** The ids of the sections that answer an item in this plan. */
export function sectionsOf({ hint, sections = [] }: ChecklistItem, context: PlanContext): readonly string[] {
  const optional = hint?.section;
  return optional && sectionsFor(context, optional).length > 0 ? [...sections, optional] : sections;
}

/** The findings of some rules that lie under an id of the outline. */
export function findingsUnder(id: string, rules: readonly string[], { context, findings }: CheckedFile): Finding[] {
  const sections = sectionsFor(context, id);
  return findings.filter(
    ({ rule, span }) =>
      rules.includes(rule) && sections.some(({ start, end }) => start <= span.start && span.start < end),
  );
}

export function gapIn(id: string, file: CheckedFile): Gap | undefined {
  const { context, findings } = file;
  const { title = id, purpose = 'fill it in' } = specOf(context, id) ?? {};
  if (sectionsFor(context, id).length === 0) {
    const isAboutIt = ({ rule, message }: Finding): boolean =>
      rule === `${context.kind}/missing-section` && message.includes(`"${title}"`);
    return { findings: findings.filter(isAboutIt), note: `There is no "${title}" section. Add it and ${purpose}.` };
  }
  const unwritten = findingsUnder(
    id,
    ['plan/empty-section', 'plan/placeholder', `${context.kind}/hollow-section`],
    file,
  );
  if (unwritten.length === 0 && writtenSections(context, id).length > 0) return undefined;
  return { findings: unwritten, note: `The "${title}" section says nothing yet. Use it to ${purpose}.` };
}
