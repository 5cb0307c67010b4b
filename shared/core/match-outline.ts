import type { PlanContext } from './types';
import { perText } from '../base/per-text';
import { headingName, namesOf, plainName, titleOf } from '../document/headings';
import type { Section } from '../document/model';
import { perVersion } from '../document/per-version';
import type { Method } from './method';
import type { Outline, SectionSpec } from './outline';

/** A one-word subheading is read with its parent, so that "Forbidden" under "Triggers" is "forbidden triggers". */
function namesInPlace({ heading, parent }: Section): readonly string[] {
  const names = heading ? namesOf(heading.inline) : [];
  const [name = ''] = names;
  const topic =
    parent && !name.includes(' ') ? /(?:^| )(triggers|invariants)$/.exec(headingName(parent))?.[1] : undefined;
  return topic ? [...names, `${name} ${topic}`] : names;
}

type Naming = Pick<PlanContext, 'methods' | 'config'>;

const specsOf = perVersion((methods: readonly Method[]) => {
  const all = methods.flatMap(({ outline }) => outline);
  return { all, specsCalled: perText((name) => all.filter(({ own }) => own?.test(name))) };
});

/** Finds the sections of any method that a heading names in the method's own words, or in the team's. */
export function exactMatcher({ methods, config }: Naming): (section: Section) => SectionSpec[] {
  const { all, specsCalled } = specsOf(methods);
  const extras = all.flatMap(
    (spec) => config.headings[spec.id]?.map((name) => ({ spec, name: plainName(name) })) ?? [],
  );
  return (section) => {
    const specs: SectionSpec[] = [];
    for (const name of namesInPlace(section)) {
      for (const spec of specsCalled(name)) specs.push(spec);
      for (const extra of extras) if (extra.name === name) specs.push(extra.spec);
    }
    return specs;
  };
}

function bySynonym(outline: Outline, section: Section): SectionSpec[] {
  const names = namesInPlace(section);
  return outline.filter((spec) => names.some((name) => spec.synonyms?.test(name)));
}

/** The sections that stand for each id of an outline, in document order. An absent id has no entry. */
export function matchOutline(context: PlanContext, outline: Outline): Map<string, Section[]> {
  const { plan } = context;
  const title = titleOf(plan);
  const idsOf = new Map<Section, string[]>();
  const exactSpecsOf = exactMatcher(context);
  const isMatched = (section: Section | undefined): boolean =>
    section !== undefined && (idsOf.has(section) || isMatched(section.parent));
  for (const section of outline.length > 0 ? plan.sections : []) {
    const named = exactSpecsOf(section);
    const exact = named.length === 0 ? named : outline.filter((spec) => named.includes(spec));
    // "Tests" inside a workstream is part of that workstream, not the plan's verification.
    const specs = exact.length === 0 && section !== title && !isMatched(section) ? bySynonym(outline, section) : exact;
    if (specs.length > 0 && (section !== title || section.children.length === 0))
      idsOf.set(
        section,
        specs.map(({ id }) => id),
      );
  }

  const isNamed = (section: Section): boolean => exactSpecsOf(section).some((spec) => outline.includes(spec));
  const namedIds = new Set([...idsOf].flatMap(([section, ids]) => (isNamed(section) ? ids : [])));
  const found = new Map<string, Section[]>();
  for (const [section, ids] of idsOf) {
    for (const id of ids) {
      const has = (other: Section): boolean => idsOf.get(other)?.includes(id) ?? false;
      // "Invariants" gives way to its subsections "Positive" and "Negative"; "Workstreams" keeps its own.
      if (ids.length > 1 && section.children.some(has)) continue;
      // "Findings" may mean the fragile places, or only group other sections while those have a heading of their own.
      if (!isNamed(section) && section.children.some((child) => idsOf.has(child)) && namedIds.has(id)) continue;
      const sections = found.get(id) ?? [];
      if (section.start >= (sections.at(-1)?.end ?? 0)) sections.push(section);
      found.set(id, sections);
    }
  }
  return found;
}
