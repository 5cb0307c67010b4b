import type { PlanContext, Problem } from '../../core/types';
import { missingSpecs, titleSpan } from '../../core/sections';
import { insertSections } from './insert-sections';

/** The check behind each method's `missing-section` rule. */
export function missingSections(context: PlanContext): Problem[] {
  const missing = missingSpecs(context);
  const insertAll = missing.length > 1 ? [insertSections(context, missing)] : [];
  return missing.map((spec) => ({
    span: titleSpan(context.plan),
    message: `The "${spec.title}" section is missing. Add it and ${spec.purpose}.`,
    // Whether a conditional section applies is a judgement, so its absence is not certainly wrong.
    severity: spec.requiredIf ? 'warning' : undefined,
    fixes: [insertSections(context, [spec]), ...insertAll],
  }));
}
