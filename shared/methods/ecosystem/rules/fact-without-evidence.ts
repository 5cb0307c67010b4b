import { absence } from '../../../checks/structure/absence';
import { headingSpan, writtenSections } from '../../../core/sections';
import type { Fix, Rule } from '../../../core/types';
import { verifiedFactsOf } from '../facts';
import { isUnfinished } from '../facts/mentions';
import { blanketCheckOf } from '../facts/verified';
import { addLabel } from './add-label';
import { isHollow } from './hollow-section';

const ADVICE = 'cite the file and line, the command or the observation that shows it.';

export const factWithoutEvidence: Rule = {
  id: 'ecosystem/fact-without-evidence',
  severity: 'warning',
  kinds: ['ecosystem'],
  summary: 'Each verified fact says how it was checked.',
  why: `Every workstream rests on these facts, and a reader can only trust the ones that can be checked again. Evidence is a file, a command, a link, a commit, a first-hand observation or a filled evidence column.

A sentence that says once how all the facts were checked covers them, unless most of them cite their own evidence and one does not. A fact that goes on in words that might be its evidence gets advice.`,
  example: {
    bad: '## Verified facts\n\n- Codes expire after a minute: `src/codes.ts:12`.\n- The locker never syncs its clock.\n',
    good: '## Verified facts\n\n- Codes expire after a minute: `src/codes.ts:12`.\n- The locker never syncs its clock. I ran `grep -r ntp firmware` and found nothing.\n',
  },
  *check(context) {
    const facts = verifiedFactsOf(context);
    const bare = facts.filter((fact) => !fact.hasEvidence && !fact.hearsay && !isUnfinished(context, fact));
    if (bare.length === 0 || isHollow(context, 'verified-facts')) return;
    if (bare.length * 2 >= facts.length && blanketCheckOf(context)) return;
    const labelling = (some: typeof bare): Fix[] => {
      const fixes = some.flatMap(({ claim }) =>
        addLabel(context, 'verified-facts.evidence', 'how you checked it', claim),
      );
      return fixes.slice(0, 1).map(({ title }) => ({ title, edits: fixes.flatMap(({ edits }) => edits) }));
    };
    const [section] = writtenSections(context, 'verified-facts');
    const isAll = section && bare.length > 2 && bare.length === facts.length;
    const message = isAll
      ? `None of these ${facts.length} facts says how it was checked. For each, ${ADVICE}`
      : `This fact does not say how it was checked. To verify it, ${ADVICE}`;
    for (const fact of isAll ? bare.slice(0, 1) : bare) {
      const meant = isAll ? bare : [fact];
      const isSure = meant.some(({ mayHoldEvidence }) => !mayHoldEvidence);
      yield { span: isAll ? headingSpan(section) : fact.claim, fixes: labelling(meant), ...absence(isSure, message) };
    }
  },
};
