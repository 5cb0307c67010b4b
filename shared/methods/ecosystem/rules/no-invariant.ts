import { headingSpan, writtenPassages } from '../../../core/sections';
import type { Rule } from '../../../core/types';
import { clausesIn, statementWhere } from '../../../language/statements';
import { invariantsOf, sharesNothing } from '../facts/cross-cutting';
import { firstMention } from '../facts/mentions';
import { addLabel } from './add-label';
import { finishedSection } from './hollow-section';

const hasVerb = statementWhere((_, statement) => clausesIn(statement)[0]?.verb);

export const noInvariant: Rule = {
  id: 'ecosystem/no-invariant',
  severity: 'warning',
  kinds: ['ecosystem'],
  wording: true,
  summary: 'The cross-cutting section states an invariant.',
  why: 'What every layer has to preserve is the reason to plan the repositories together. State it as something that always or never holds. It is a warning where the section says that the layers share nothing, or only lists topics; otherwise it is advice.',
  example: {
    bad: '## Cross-cutting concerns\n\n- Clock drift and code expiry.\n',
    good: "## Cross-cutting concerns\n\n- Every layer judges a code by the server's clock.\n",
  },
  *check(context) {
    const section = finishedSection(context, 'cross-cutting');
    if (!section || invariantsOf(context).length > 0) return;
    const passages = writtenPassages(context, 'cross-cutting');
    const isTopics = passages.every(
      ({ inline }) => inline.text.split(' ', 6).length < 6 && inline.code.length === 0 && !hasVerb(inline),
    );
    yield {
      severity: isTopics || firstMention(passages, sharesNothing) ? 'warning' : 'info',
      span: headingSpan(section),
      fixes: addLabel(context, 'cross-cutting.invariant', 'what every layer has to respect', section),
      message:
        'No invariant is stated here. Say what must hold in every layer, and what has to be redone after each change.',
    };
  },
};
