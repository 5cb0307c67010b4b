import type { Rule } from '../../../core/types';
import { levelsLeftOut, namesUnknownCheck, type CheckLevel } from '../facts';
import { clausesOf } from '../../../document/points';
import { headingSpan, writtenPassages, writtenSections } from '../../../core/sections';
import { listed } from '../../../base/quote';

const LEVELS: Record<CheckLevel, string> = {
  unit: 'unit test',
  'in-the-loop': 'check on the real system',
  cutover: 'cutover gate',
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
    const missing = levelsLeftOut(context);
    if (!section || missing.length === 0) return;
    const passages = writtenPassages(context, 'verification');
    const isBrief = passages.flatMap(({ inline }) => clausesOf(inline)).length < 3;
    const isPlain = !passages.some(({ inline }) => namesUnknownCheck(inline));
    yield {
      span: headingSpan(section),
      severity: missing.length > 1 && missing.includes('in-the-loop') && isBrief && isPlain ? 'warning' : 'info',
      message: `The verification names no ${listed(
        missing.map((level) => LEVELS[level]),
        'or',
      )}. Add ${missing.length > 1 ? 'them' : 'one'}, or say why none is needed.`,
    };
  },
};
