import type { PlanContext } from '../../../core/types';
import type { Section } from '../../../document/model';
import { contains } from '../../../base/spans';
import { sectionsFor, writtenSections } from '../../../core/sections';

/** The plan's own sections of an id. A workstream may have a build sequence or a definition of done to itself. */
export function planWideSections(context: PlanContext, id: string): Section[] {
  const all = writtenSections(context, id);
  if (all.length < 2) return all;
  const workstreams = sectionsFor(context, 'workstreams');
  const outside = all.filter((section) => !workstreams.some((outer) => contains(outer, section)));
  return outside.length > 0 ? outside : all;
}
