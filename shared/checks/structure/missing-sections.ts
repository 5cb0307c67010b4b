import { missingSpecs, titleSpan } from '../../core/sections';
import type { Rule } from '../../core/types';
import { standInFor } from '../../language/stand-ins';
import { insertSections } from './insert-sections';

interface Completeness extends Pick<Rule, 'id' | 'kinds' | 'summary' | 'why'> {
  /** Those of a whole plan, for the example. */
  readonly headings: readonly string[];
  /** Whether a section that may be there in a form that is not read gets only advice. */
  readonly takesStandIns?: boolean;
}

const NAMES =
  'A heading is recognised at any level and through numbering, letter case, emphasis, a tail and common synonyms. Add your own names under `headings` in `.planwarden.json`.';
const STAND_INS = " An unknown heading at the section's place, or a line with its name for a label, makes this advice.";

const outline = (headings: readonly string[]): string => headings.map((heading) => `## ${heading}\n`).join('');

/** Makes a method's `missing-section` rule. */
export const missingSectionRule = ({ headings, takesStandIns, why, ...rule }: Completeness): Rule => ({
  ...rule,
  severity: 'error',
  why: `${why}\n\n${NAMES}${takesStandIns ? STAND_INS : ''}`,
  example: { bad: outline(headings.slice(0, -1)), good: outline(headings) },
  *check(context) {
    const missing = missingSpecs(context);
    const insertAll = missing.length > 1 ? [insertSections(context, missing)] : [];
    for (const spec of missing) {
      const standIn = takesStandIns ? standInFor(context, spec) : undefined;
      yield {
        span: standIn ?? titleSpan(context.plan),
        message: standIn
          ? `No heading reads as "${spec.title}". If this is that section, give it such a heading to have it checked.`
          : `The "${spec.title}" section is missing. Add it and ${spec.purpose}.`,
        // Whether a conditional section applies is a judgement, so its absence is not certainly wrong.
        severity: standIn ? 'info' : spec.requiredIf && 'warning',
        fixes: [insertSections(context, [spec]), ...insertAll],
      };
    }
  },
});
