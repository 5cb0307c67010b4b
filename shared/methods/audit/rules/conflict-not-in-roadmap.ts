import { listed, quote } from '../../../base/quote';
import { absence } from '../../../checks/structure/absence';
import { headingSpan } from '../../../core/sections';
import type { Rule } from '../../../core/types';
import { conflictsOf } from '../facts/conflicts';
import { finishedSection, unlessNoted } from './hollow-section';
import { report } from './sample';

export const conflictNotInRoadmap: Rule = {
  id: 'audit/conflict-not-in-roadmap',
  severity: 'warning',
  kinds: ['audit'],
  wording: unlessNoted('sovereignty-roadmap'),
  summary: 'The roadmap resolves every conflict of the matrix.',
  why: `Several owners in a row are the audit's finding, not a mistake. The mistake is a roadmap that never returns to it.

A step counts if it names the variable, in code or in plain words. So does a sentence that leaves the conflict alone on purpose, in the roadmap, the redundancy analysis or the row.

A step that names no variable makes it advice, if it speaks of this one's owners or of some second copy. So does a step that only tests or logs it.`,
  example: {
    bad: report('Sovereignty Roadmap', '1. Add an intent id to `MixerController`.'),
    good: report('Sovereignty Roadmap', '1. Make the controller the only writer of `volume`.'),
  },
  *check(context) {
    const section = finishedSection(context, 'sovereignty-roadmap');
    const open = conflictsOf(context).filter(({ uptake }) => uptake !== 'named');
    if (!section) return;
    if (open.length > 2 && open.length === conflictsOf(context).length) {
      yield {
        span: headingSpan(section),
        ...absence(
          open.some(({ uptake }) => uptake === 'no'),
          `The roadmap names none of the ${open.length} conflicts in the matrix. Add steps that give each variable one owner.`,
        ),
        related: open
          .slice(0, 8)
          .map(({ row }) => ({ span: row.fields.variable, message: 'This conflict is not resolved.' })),
      };
      return;
    }
    for (const { row, uptake } of open) {
      const { variable, owners, fields } = row;
      // A value that its one owner could compute is untidy, but nobody fights over it.
      const isDerivable = owners.length < 2 && /\b(?:deriv|comput)/i.test(fields.redundancy?.text ?? '');
      const conflict = owners.length > 1 ? `is owned by ${listed(owners)}` : 'is marked as redundant';
      yield {
        span: fields.variable,
        ...absence(
          !isDerivable && uptake === 'no',
          `${quote(variable)} ${conflict}, and no roadmap step takes it up. Add a step that names it and gives it one owner, or say that it is kept on purpose.`,
        ),
        related: [{ span: headingSpan(section), message: 'The roadmap does not resolve it.' }],
      };
    }
  },
};
