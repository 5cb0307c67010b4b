import type { Rule } from '../../../core/types';
import { CHECK_LEVELS, checksOf, type CheckLevel } from '../facts';
import { statementsIn, uncommonTerms } from '../../../language/statements';
import { headingSpan, writtenPassages, writtenSections } from '../../../core/sections';
import { listed } from '../../../base/quote';
import { addLabel } from './add-label';
import { isHollow } from './hollow-section';

const LEVELS: Record<CheckLevel, string> = {
  unit: 'unit test',
  loop: 'check on the real system',
  gate: 'cutover gate',
};

export const thinVerification: Rule = {
  id: 'ecosystem/thin-verification',
  severity: 'warning',
  kinds: ['ecosystem'],
  wording: true,
  summary: 'Verification covers unit tests, checks on the real system and cutover gates.',
  why: `Unit tests show that each part agrees with its author. Only the real system shows that the parts agree with each other, and only a gate says when it is safe to switch.

A section of a line or two that never reaches the real system gets a warning; any other gap is advice.`,
  example: {
    bad: '## Verification\n\n- Run the unit tests.\n',
    good: '## Verification\n\n- Unit tests with a fake clock.\n- Open a real locker on staging.\n- Gate: no refused code for a week.\n',
  },
  *check(context) {
    const [section] = writtenSections(context, 'verification');
    const missing = CHECK_LEVELS.filter((level) => !checksOf(context)[level]);
    if (!section || missing.length === 0 || isHollow(context, 'verification')) return;
    if (context.plan.text.slice(section.start, section.end).includes('[TODO: ')) return;
    const statements = writtenPassages(context, 'verification').flatMap(({ inline }) => statementsIn(inline));
    const isBrief = statements.length < 3 && statements.every(({ text }) => uncommonTerms(text).length < 4);
    yield {
      span: headingSpan(section),
      severity: missing.length > 1 && missing.includes('loop') && isBrief ? 'warning' : 'info',
      fixes: missing.flatMap((level) => addLabel(context, `verification.${level}`, `the ${LEVELS[level]}`, section)),
      message: `The verification names no ${listed(
        missing.map((level) => LEVELS[level]),
        'or',
      )}. Add ${missing.length > 1 ? 'them' : 'one'}, or say why none is needed.`,
    };
  },
};
