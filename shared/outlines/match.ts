import type { Config } from '../engine/types';
import { headingName, lineage, namesOf, plainName, titleOf } from '../plan/headings';
import type { Plan, Section } from '../plan/model';
import type { Outline, SectionSpec } from './types';

/** A one-word subheading is read with its parent, so that "Forbidden" under "Triggers" is "forbidden triggers". */
function namesInPlace(section: Section): readonly string[] {
  const names = section.heading ? namesOf(section.heading.inline) : [];
  const [name = ''] = names;
  const topic = section.parent && !name.includes(' ') ? headingName(section.parent).split(' ').at(-1) : '';
  return topic === 'triggers' || topic === 'invariants' ? [...names, `${name} ${topic}`] : names;
}

export function hasOwnName(section: Section, spec: SectionSpec): boolean {
  return namesInPlace(section).some((name) => spec.own?.test(name));
}

/** The sections that stand for each id of an outline, in document order. An absent id has no entry. */
export function matchOutline(plan: Plan, outline: Outline, extraNames: Config['headings']): Map<string, Section[]> {
  const title = titleOf(plan);
  const idsOf = new Map<Section, string[]>();
  const extras = new Map(outline.map(({ id }) => [id, extraNames[id]?.map(plainName) ?? []]));
  for (const section of plan.sections) {
    const names = namesInPlace(section);
    const exact = outline.filter(
      (spec) => hasOwnName(section, spec) || names.some((name) => extras.get(spec.id)?.includes(name)),
    );
    // "Tests" inside a workstream is part of that workstream, not the plan's verification.
    const takesSynonyms =
      exact.length === 0 && section !== title && !lineage(section).some((outer) => idsOf.has(outer));
    const specs = takesSynonyms ? outline.filter((spec) => names.some((name) => spec.synonyms?.test(name))) : exact;
    if (specs.length > 0 && (section !== title || section.children.length === 0))
      idsOf.set(
        section,
        specs.map(({ id }) => id),
      );
  }

  const found = new Map<string, Section[]>();
  for (const [section, ids] of idsOf) {
    for (const id of ids) {
      const has = (other: Section): boolean => idsOf.get(other)?.includes(id) ?? false;
      // "Invariants" gives way to its subsections "Positive" and "Negative"; "Workstreams" keeps its own.
      if (ids.length > 1 && section.children.some(has)) continue;
      const sections = found.get(id) ?? [];
      if (section.start >= (sections.at(-1)?.end ?? 0)) sections.push(section);
      found.set(id, sections);
    }
  }
  return found;
}
