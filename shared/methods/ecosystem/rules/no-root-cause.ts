import { headingSpan } from '../../../core/sections';
import type { Rule } from '../../../core/types';
import { lessonOf } from '../facts/background';
import { addLabel } from './add-label';
import { finishedSection } from './hollow-section';

export const noRootCause: Rule = {
  id: 'ecosystem/no-root-cause',
  severity: 'warning',
  kinds: ['ecosystem'],
  wording: true,
  summary: 'The context gives the root cause of the failure.',
  why: `Without the cause, nobody can tell whether the workstreams remove it or only its symptom. A label, a "because" or the like marks it. One that is said to be unknown does not count. Where an unmarked sentence names something that the facts or the workstreams name too, it might be the cause, and this is advice. Whether it is the true cause is for a person to judge.

Silent where \`ecosystem/no-lesson\` already reports the context.`,
  example: {
    bad: '## Context\n\nOn 3 May, 40 lockers stayed shut for an hour.\n',
    good: '## Context\n\nOn 3 May, 40 lockers stayed shut because their clocks had drifted.\n',
  },
  *check(context) {
    const [section, lesson] = [finishedSection(context, 'context'), lessonOf(context)];
    if (!section || !lesson.event || lesson.rootCause) return;
    yield {
      span: headingSpan(section),
      fixes: addLabel(context, 'context.cause', 'why it happened', section),
      severity: lesson.mayHoldCause ? 'info' : 'warning',
      message: lesson.mayHoldCause
        ? 'Nothing in the context is marked as the root cause. If a sentence gives it, say so; if none does, add one.'
        : 'The context says what happened but not why. Add a sentence that starts "The root cause was".',
    };
  },
};
