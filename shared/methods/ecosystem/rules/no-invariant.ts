import type { Rule } from '../../../core/types';
import { invariantsOf, waivedInvariantOf } from '../facts';
import { headingSpan, writtenPassages, writtenSections } from '../../../core/sections';
import { clausesIn, statementsIn } from '../../../language/statements';
import { addLabel } from './add-label';
import { isHollow } from './hollow-section';
import { isUnfinished } from './written';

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
    const [section] = writtenSections(context, 'cross-cutting');
    if (!section || invariantsOf(context).length > 0 || isHollow(context, 'cross-cutting')) return;
    if (isUnfinished(context, section)) return;
    const isTopics = writtenPassages(context, 'cross-cutting').every(
      ({ inline }) =>
        inline.text.split(' ', 6).length < 6 &&
        inline.code.length === 0 &&
        !statementsIn(inline).some((each) => clausesIn(each)[0]?.verb),
    );
    yield {
      severity: isTopics || waivedInvariantOf(context) ? 'warning' : 'info',
      span: headingSpan(section),
      fixes: addLabel(context, 'cross-cutting.invariant', 'what every layer has to respect', section),
      message:
        'No invariant is stated here. Say what must hold in every layer, and what has to be redone after each change.',
    };
  },
};
