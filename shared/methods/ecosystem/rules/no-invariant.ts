import type { Rule } from '../../../core/types';
import { invariantsOf } from '../facts';
import { saysNothing } from '../../../document/points';
import { headingSpan, writtenPassages, writtenSections } from '../../../core/sections';

export const noInvariant: Rule = {
  id: 'ecosystem/no-invariant',
  severity: 'info',
  kinds: ['ecosystem'],
  wording: true,
  summary: 'The cross-cutting section states an invariant.',
  why: 'What every layer has to preserve is the reason to plan the repositories together. State it as something that always or never holds. A section that says only "None" gets a warning.',
  example: {
    bad: '## Cross-cutting concerns\n\n- Logging and security.\n',
    good: "## Cross-cutting concerns\n\n- Every layer judges a code by the server's clock.\n",
  },
  *check(context) {
    const [section] = writtenSections(context, 'cross-cutting');
    if (!section || invariantsOf(context).length > 0) return;
    const passages = writtenPassages(context, 'cross-cutting');
    const isDenied = passages.length > 0 && passages.every(({ inline }) => saysNothing(inline));
    yield {
      span: headingSpan(section),
      severity: isDenied ? 'warning' : 'info',
      message:
        'No invariant is stated here. Say what must hold in every layer, and what has to be redone after each change.',
    };
  },
};
