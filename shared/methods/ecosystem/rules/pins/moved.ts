import type { Rule } from '../../../../core/types';
import { correctionOf, lineNumbers } from '../../pins';
import { exampleFacts, otherFacts, pinAgain, pinnedEvidence, pinnedExample } from './support';

export const moved: Rule = {
  id: 'pins/moved',
  severity: 'warning',
  kinds: ['ecosystem'],
  subject: 'work',
  summary: 'A pinned fact cites the line on which its evidence now stands.',
  why: 'The pinned text is still in the file, so the fact holds, but a reader who follows the citation finds something else. The rule is silent until facts are pinned, and once the plan is finished.',
  example: {
    ...pinnedExample({ 'src/codes.js': "'use strict';\nconst LIFETIME = 60;\n" }),
    bad: exampleFacts('A code lives for one minute: `src/codes.js:1`.'),
    good: exampleFacts('A code lives for one minute: `src/codes.js:2`.'),
  },
  *check(context) {
    for (const evidence of pinnedEvidence(context)) {
      const { verdict, citation, pin } = evidence;
      const { lines } = citation;
      if (verdict.state !== 'moved' || !verdict.now || !lines) continue;
      const shift = verdict.now.first - lines.first;
      const now = lineNumbers({ first: verdict.now.first, last: lines.last + shift });
      const edits = correctionOf(context.plan, evidence);
      // An author who has changed the number since may have meant to, and further lines after a comma were not pinned.
      const isRenumbered = typeof pin?.place !== 'object' || pin.place.first !== lines.first;
      const safe = !isRenumbered && !edits.some(({ text }) => text.includes(','));
      yield {
        span: lines,
        message: `The text that was pinned for this fact is now at line ${now}. Correct the line number.`,
        related: otherFacts(context, evidence),
        fixes: [
          ...(edits.length > 0 ? [{ title: `Change the line number to ${now}`, edits, safe }] : []),
          ...(isRenumbered ? [pinAgain(evidence)] : []),
        ],
      };
    }
  },
};
