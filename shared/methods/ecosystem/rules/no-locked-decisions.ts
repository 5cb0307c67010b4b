import type { Rule } from '../../../core/types';
import { lessonOf, lockedDecisionsOf } from '../facts';
import { headingSpan } from '../../../core/sections';
import { addLabel } from './add-label';

export const noLockedDecisions: Rule = {
  id: 'ecosystem/no-locked-decisions',
  severity: 'info',
  kinds: ['ecosystem'],
  wording: true,
  summary: 'The plan records the decisions that fix its scope.',
  why: 'Depth, architectural path, what is left separate and what counts as done are settled once. Written down, they are not reopened in every workstream.',
  example: {
    bad: '## Context\n\nOn 3 May, 40 lockers stayed shut because their clocks had drifted.\n',
    good: '## Context\n\nOn 3 May, 40 lockers stayed shut.\n\nLocked decisions: the key rotation is separate.\n',
  },
  *check(context) {
    const lesson = lessonOf(context);
    if (!lesson || lockedDecisionsOf(context).length > 0) return;
    yield {
      span: headingSpan(lesson.section),
      fixes: addLabel(
        context,
        'context.decisions',
        'depth, path, what is separate, and what counts as done',
        lesson.section,
      ),
      message:
        'No locked decisions are recorded. Say how deep the plan goes, which path it takes and what stays separate.',
    };
  },
};
