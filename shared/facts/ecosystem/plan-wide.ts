import type { PlanContext } from '../../engine/types';
import type { Section } from '../../plan/model';
import { contains } from '../../plan/spans';
import { sectionsFor, writtenSections } from '../sections';

/** The plan's own sections of an id. A workstream may have a build sequence or a definition of done to itself. */
export function planWideSections(context: PlanContext, id: string): Section[] {
  const all = writtenSections(context, id);
  if (all.length < 2) return all;
  const workstreams = sectionsFor(context, 'workstreams');
  const outside = all.filter((section) => !workstreams.some((outer) => contains(outer, section)));
  return outside.length > 0 ? outside : all;
}
