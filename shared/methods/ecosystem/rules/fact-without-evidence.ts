import type { Fix, Rule } from '../../../core/types';
import { blanketCheckOf, verifiedFactsOf } from '../facts';
import { headingSpan, writtenSections } from '../../../core/sections';
import { absence } from '../../../checks/structure/absence';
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
    const bare = facts
      .filter(({ passages }) => !passages.some(({ inline }) => inline.text.includes('[TODO: ')))
      .filter(({ hasEvidence, hearsay }) => !hasEvidence && !hearsay);
    if (
      bare.length === 0 ||
      (bare.length * 2 >= facts.length && blanketCheckOf(context)) ||
      isHollow(context, 'verified-facts')
    )
      return;
    const labelling = (some: typeof bare): Fix[] => {
      const fixes = some.flatMap(({ claim }) =>
        addLabel(context, 'verified-facts.evidence', 'how you checked it', claim),
      );
      return fixes.slice(0, 1).map(({ title }) => ({ title, edits: fixes.flatMap(({ edits }) => edits) }));
    };
    const [section] = writtenSections(context, 'verified-facts');
    if (section && bare.length > 2 && bare.length === facts.length) {
      yield {
        span: headingSpan(section),
        fixes: labelling(bare),
        ...absence(
          !bare.every((fact) => fact.mayHoldEvidence),
          `None of these ${facts.length} facts says how it was checked. For each, ${ADVICE}`,
        ),
      };
      return;
    }
    for (const fact of bare) {
      yield {
        span: fact.claim,
        fixes: labelling([fact]),
        ...absence(!fact.mayHoldEvidence, `This fact does not say how it was checked. To verify it, ${ADVICE}`),
      };
    }
  },
};
