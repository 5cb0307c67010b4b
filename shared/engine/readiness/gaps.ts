import type { ChecklistItem } from '../../core/checklist';
import { inEnglish, NOT_ENGLISH } from '../../checks/standing/standing';
import type { Finding, Outcome, PlanContext } from '../../core/types';
import { sectionsFor, writtenSections } from '../../core/sections';

/** One file of a plan, after its check. */
export interface CheckedFile extends Outcome {
  readonly context: PlanContext;
}

/** Something that an item needs and the plan does not hold. An item's own rules are silent about what is unwritten. */
export interface Gap {
  /** Those that report it. Without any, `note` does. */
  readonly findings: readonly Finding[];
  readonly note: string;
  /** The plan may well hold it, in a form that cannot be read. */
  readonly isDoubtful?: boolean;
}

export const notChecked = (reason: string): string => `Not fully checked, because ${reason}.`;

const UNWRITTEN_RULES = ['plan/empty-section', 'plan/placeholder'];

/** The ids of the sections that answer an item in this plan. */
export function sectionsOf({ hint, sections = [] }: ChecklistItem, context: PlanContext): readonly string[] {
  const optional = hint?.section;
  return optional && sectionsFor(context, optional).length > 0 ? [...sections, optional] : sections;
}

export function gapsOf(item: ChecklistItem, file: CheckedFile): Gap[] {
  const gaps = sectionsOf(item, file.context).flatMap((id) => sectionGap(id, file) ?? []);
  // Evidence is looked for in the sections, so where one is lacking there is nothing to add.
  return gaps.length > 0 ? gaps : [evidenceGap(item, file) ?? []].flat();
}

function sectionGap(id: string, { context, findings }: CheckedFile): Gap | undefined {
  const { title, purpose } = context.method.outline.find((spec) => spec.id === id) ?? {
    title: id,
    purpose: 'fill it in',
  };
  const sections = sectionsFor(context, id);
  if (sections.length === 0) {
    const isAboutIt = ({ rule, message }: Finding): boolean =>
      rule === `${context.kind}/missing-section` && message.includes(`"${title}"`);
    return { findings: findings.filter(isAboutIt), note: `There is no "${title}" section. Add it and ${purpose}.` };
  }
  const unwritten = findings.filter(
    ({ rule, span }) =>
      UNWRITTEN_RULES.includes(rule) && sections.some(({ start, end }) => start <= span.start && span.start < end),
  );
  if (unwritten.length === 0 && writtenSections(context, id).length > 0) return undefined;
  return { findings: unwritten, note: `The "${title}" section says nothing yet. Use it to ${purpose}.` };
}

function evidenceGap({ hint, evidence }: ChecklistItem, file: CheckedFile): Gap | undefined {
  const { context, findings } = file;
  try {
    if (!evidence || evidence(context)) return undefined;
  } catch (error) {
    return { findings: [], note: `Its check failed on this plan (${String(error)}).`, isDoubtful: true };
  }
  if (!inEnglish(context)) return { findings: [], note: notChecked(NOT_ENGLISH), isDoubtful: true };
  const { text = 'The plan shows no sign of it yet.', rules = [], section } = hint ?? {};
  const ofSection = (section && sectionGap(section, file)?.findings) || [];
  return { findings: [...ofSection, ...findings.filter(({ rule }) => rules.includes(rule))], note: text };
}
