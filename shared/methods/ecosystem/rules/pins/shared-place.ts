import type { Rule } from '../../../../core/types';
import { sharedPlaces } from '../../pins';
import { exampleFacts, otherFacts, pinnedEvidence, pinnedExample } from './support';

export const sharedPlace: Rule = {
  id: 'pins/shared-place',
  severity: 'info',
  kinds: ['ecosystem'],
  subject: 'work',
  summary: 'Facts that cite the same lines are read together.',
  why: 'Two people can read one line and report opposite things, and the plan then rests on both. The rule cannot tell whether the facts agree, so it only shows them side by side. It is silent until facts are pinned.',
  example: {
    ...pinnedExample({ 'src/codes.js': 'const LIFETIME = 60;\n' }),
    bad: exampleFacts('A code lives for one minute: `src/codes.js:1`.', 'Codes last an hour: `src/codes.js:1`.'),
    good: exampleFacts('A code lives for one minute: `src/codes.js:1`.'),
  },
  *check(context) {
    if (pinnedEvidence(context).length === 0) return;
    for (const group of sharedPlaces(context)) {
      const last = group.at(-1);
      // A finding about drift already names the others.
      if (!last || group.some(({ verdict }) => ['moved', 'changed', 'gone'].includes(verdict.state))) continue;
      yield {
        span: last.citation,
        message: 'Another fact cites this place too. Read them together, and make sure that they agree.',
        related: otherFacts(context, last),
      };
    }
  },
};
