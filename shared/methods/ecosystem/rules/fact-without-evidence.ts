import type { Rule } from '../../../core/types';
import { blanketCheckOf, mayHoldEvidence, verifiedFactsOf } from '../facts';
import { headingSpan, writtenSections } from '../../../core/sections';
import { absence } from '../../../checks/structure/absence';

const ADVICE = 'cite the file and line, the command or the observation that shows it.';

export const factWithoutEvidence: Rule = {
  id: 'ecosystem/fact-without-evidence',
  severity: 'warning',
  kinds: ['ecosystem'],
  wording: true,
  summary: 'Each verified fact says how it was checked.',
  why: `Every workstream rests on these facts, and a reader can only trust the ones that can be checked again. Evidence is a file, a command, a link, a commit, a first-hand observation or a filled evidence column.

A sentence that says once how all the facts were checked covers them, unless most of them cite their own evidence and one does not. A fact that goes on in words that might be its evidence gets advice.`,
  example: {
    bad: '## Verified facts\n\n- Codes expire after a minute: `src/codes.ts:12`.\n- The locker never syncs its clock.\n',
    good: '## Verified facts\n\n- Codes expire after a minute: `src/codes.ts:12`.\n- The locker never syncs its clock. I ran `grep -r ntp firmware` and found nothing.\n',
  },
  *check(context) {
    const facts = verifiedFactsOf(context);
    const bare = facts.filter(({ evidence, hearsay }) => evidence.length === 0 && !hearsay);
    if (bare.length === 0 || (bare.length * 2 >= facts.length && blanketCheckOf(context))) return;
    const [section] = writtenSections(context, 'verified-facts');
    if (section && bare.length > 2 && bare.length === facts.length) {
      yield {
        span: headingSpan(section),
        ...absence(
          !bare.every((fact) => mayHoldEvidence(context, fact)),
          `None of these ${facts.length} facts says how it was checked. For each, ${ADVICE}`,
        ),
      };
      return;
    }
    for (const fact of bare) {
      yield {
        span: fact.claim,
        ...absence(
          !mayHoldEvidence(context, fact),
          `This fact does not say how it was checked. To verify it, ${ADVICE}`,
        ),
      };
    }
  },
};
