import type { PlanContext, Problem } from '../../core/types';
import { missingSpecs } from '../../core/sections';
import { standInFor } from '../../language/stand-ins';
import { missingSections } from './missing-sections';

/** `missingSections`, with advice for a section that may be there in a form that is not read. */
export function missingOrUnreadSections(context: PlanContext): Problem[] {
  const specs = missingSpecs(context);
  return missingSections(context).map((problem, index) => {
    const spec = specs[index];
    const span = spec && standInFor(context, spec);
    if (!span) return problem;
    const message = `No heading reads as "${spec.title}". If this is that section, give it such a heading to have it checked.`;
    return { ...problem, span, severity: 'info', message };
  });
}
