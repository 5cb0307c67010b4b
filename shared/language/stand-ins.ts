import type { PlanContext } from '../core/types';
import type { SectionSpec } from '../core/outline';
import { headingName, lineage, namesOf, plainName } from '../document/headings';
import { perInline } from '../document/inline';
import type { Section, Span } from '../document/model';
import { hasSubstance } from '../document/placeholders';
import { around } from '../base/spans';
import { perContext } from '../core/per-context';
import { missingSpecs, sectionsFor } from '../core/sections';

/** What plans hold beside their method's sections. */
const EXTRA =
  /\b(?:summary|tl ?dr|overview|contents|scope|goals?|notes?|remarks|appendix|references|links|glossary|files|history|log|status|approval|sign off|hand ?off|next steps|roll ?back|timeline|estimates?|owners(?:hip)?|decisions|alternatives|architecture|diagram|method\w*|conclusions?|misc\w*|other)\b/;

const halves = (name: string): string[] => name.split(' and ');
const headingNames = perInline((heading) => namesOf(heading).flatMap(halves));
const labelNames = perInline(({ text, strong: [bold] }) =>
  halves(plainName(bold?.from === 0 ? bold.text : (/^[^:.]{1,40}(?=:)/.exec(text)?.[0] ?? ''))),
);

/** Their entries have parts of their own, such as "Tests" and "Risks". */
const DETAILED = ['workstreams', 'verified-facts', 'conflict-matrix'];

const passagesOutsideEntries = perContext((context) => {
  const detailed = DETAILED.flatMap((id) => sectionsFor(context, id)).sort((a, b) => a.start - b.start);
  return context.plan.passages.filter((passage) => !passage.row && !around(detailed, passage.start));
});

/** A label, a subheading or half of a heading that holds a section's title. */
function namedInPassing(context: PlanContext, spec: SectionSpec): Span | undefined {
  const titles = halves(plainName(spec.title));
  const isTitle = (name: string): boolean => titles.includes(name);
  return passagesOutsideEntries(context).find(({ type, inline }) =>
    (type === 'heading' ? headingNames : labelNames)(inline).some(isTitle),
  );
}

/**
 * What might be a section that seems to be missing: a line that has its title for a label, or a heading in the author's
 * own words at the very place where the method puts it.
 */
export function standInFor(context: PlanContext, spec: SectionSpec): Span | undefined {
  const labelled = namedInPassing(context, spec);
  if (labelled) return labelled;

  const { plan } = context;
  const { outline } = context.method;
  const known = new Set(outline.flatMap(({ id }) => sectionsFor(context, id)));
  const isFree = (section: Section): boolean => !lineage(section).some((outer) => known.has(outer));
  const isPlaced = (each: SectionSpec): boolean => !each.requiredIf && sectionsFor(context, each.id).length > 0;
  const at = outline.indexOf(spec);
  const earlier = outline.slice(0, at).findLast(isPlaced);
  const later = outline.slice(at).find(isPlaced);
  const before = earlier && sectionsFor(context, earlier.id).at(-1);
  const after = later && sectionsFor(context, later.id).at(-1);
  const unknown = plan.sections.filter(
    (section) =>
      section.start >= (before?.end ?? 0) &&
      section.end <= (after?.start ?? Infinity) &&
      (section.level === before?.level || section.level === after?.level) &&
      isFree(section) &&
      !EXTRA.test(headingName(section)) &&
      hasSubstance(plan, section),
  );
  const gap = outline.slice(earlier ? outline.indexOf(earlier) : 0, later && outline.indexOf(later));
  const wanted = missingSpecs(context).filter((each) => gap.includes(each));
  return unknown.length < wanted.length ? undefined : unknown[wanted.indexOf(spec)]?.heading;
}
