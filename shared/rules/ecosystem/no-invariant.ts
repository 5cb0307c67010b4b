import type { Rule } from '../../engine/types';
import { invariantsOf } from '../../facts/ecosystem';
import { headingSpan, writtenSections } from '../../facts/sections';

export const noInvariant: Rule = {
  id: 'ecosystem/no-invariant',
  severity: 'info',
  kinds: ['ecosystem'],
  wording: true,
  summary: 'The cross-cutting section states an invariant.',
  why: 'What every layer has to preserve is the reason to plan the repositories together. State it as something that always or never holds.',
  example: {
    bad: '## Cross-cutting concerns\n\n- Logging and security.\n',
    good: "## Cross-cutting concerns\n\n- Every layer judges a code by the server's clock.\n",
  },
  *check(context) {
    const [section] = writtenSections(context, 'cross-cutting');
    if (!section || invariantsOf(context).length > 0) return;
    yield {
      span: headingSpan(section),
      message:
        'No invariant is stated here. Say what must hold in every layer, and what has to be redone after each change.',
    };
  },
};
