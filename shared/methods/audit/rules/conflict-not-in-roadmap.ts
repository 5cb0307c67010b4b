import type { PlanContext, Rule } from '../../../core/types';
import { matrixOf, type MatrixRow } from '../facts';
import { headingSpan, writtenPassages, writtenSections } from '../../../core/sections';
import { allusionTest } from '../facts/allusions';
import { rowsNamedIn, unmentioned } from '../facts/naming';
import { absence } from '../../../checks/structure/absence';
import { listed, quote } from '../../../base/quote';
import { ON_PURPOSE, rowText } from './cells';
import { report } from './sample';

export const conflictNotInRoadmap: Rule = {
  id: 'audit/conflict-not-in-roadmap',
  severity: 'warning',
  kinds: ['audit'],
  wording: true,
  summary: 'The roadmap resolves every conflict of the matrix.',
  why: `Several owners in a row are the audit's finding, not a mistake. The mistake is a roadmap that never returns to it.

A step counts if it names the variable, in code or in plain words. So does a sentence that leaves the conflict alone on purpose, in the roadmap, the redundancy analysis or the row.

This is a warning only if every step is plainly about something else: another conflict, or routine such as intent ids and tests. A step that might mean this variable in other words makes it advice.`,
  example: {
    bad: report('Sovereignty Roadmap', '1. Add an intent id to the controller.'),
    good: report('Sovereignty Roadmap', '1. Make the controller the only writer of `volume`.'),
  },
  *check(context) {
    const [section] = writtenSections(context, 'sovereignty-roadmap');
    if (!section || context.plan.text.slice(section.start, section.end).includes('[TODO: ')) return;
    const contested = matrixOf(context).rows.filter(
      (row) => row.contested && !isExplained(row) && row.names.length > 0,
    );
    const unplanned = unmentioned(context, contested, writtenPassages(context, 'sovereignty-roadmap'));
    const open = unplanned.length > 0 ? withoutAccepted(context, unplanned) : [];
    if (open.length === 0) return;
    const mayBeMeant = allusionTest(context, unplanned);
    if (open.length > 2 && open.length === contested.length) {
      yield {
        span: headingSpan(section),
        ...absence(
          !open.some(mayBeMeant),
          `The roadmap names none of the ${open.length} conflicts in the matrix. Add steps that give each variable one owner.`,
        ),
        related: open
          .slice(0, 8)
          .map(({ fields }) => ({ span: fields.variable, message: 'This conflict is not resolved.' })),
      };
      return;
    }
    for (const row of open) {
      const { variable, owners, fields } = row;
      // A value that its one owner could compute is untidy, but nobody fights over it.
      const isDerivable = owners.length < 2 && /\b(?:deriv|comput)/i.test(fields.redundancy?.text ?? '');
      const conflict = owners.length > 1 ? `is owned by ${listed(owners)}` : 'is marked as redundant';
      yield {
        span: fields.variable,
        ...absence(
          !isDerivable && !mayBeMeant(row),
          `${quote(variable)} ${conflict}, and no roadmap step takes it up. Add a step that names it and gives it one owner, or say that it is kept on purpose.`,
        ),
        related: [{ span: headingSpan(section), message: 'The roadmap does not mention it.' }],
      };
    }
  },
};

/** A "No" with a reason says that the several owners are no conflict. */
function isExplained({ redundant, fields }: MatrixRow): boolean {
  return redundant === false && /\w\W+\w/.test(fields.redundancy?.text ?? '');
}

/** Leaves out the second copies that the report means to keep. */
function withoutAccepted(context: PlanContext, rows: readonly MatrixRow[]): MatrixRow[] {
  const verdicts = writtenPassages(context, 'redundancy-analysis')
    .filter(({ inline }) => ON_PURPOSE.test(inline.prose))
    .flatMap((passage) => passage.row?.cells ?? [passage]);
  const accepted = new Set(rowsNamedIn(context, verdicts));
  return rows.filter((row) => !accepted.has(row) && !ON_PURPOSE.test(rowText(row)));
}
