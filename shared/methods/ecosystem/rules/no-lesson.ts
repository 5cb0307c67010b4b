import { absence } from '../../../checks/structure/absence';
import { headingSpan } from '../../../core/sections';
import type { Rule } from '../../../core/types';
import { lessonOf } from '../facts/background';
import { finishedSection } from './hollow-section';

export const noLesson: Rule = {
  id: 'ecosystem/no-lesson',
  severity: 'warning',
  kinds: ['ecosystem'],
  wording: true,
  summary: 'The context tells of something that really happened.',
  why: `A plan that starts from a failure can be tested against it: would this have prevented it? A plan that starts from a principle cannot.

An account in the past tense, a date or a pointer to a postmortem is enough. A context in the present tense with a figure or a link gets advice only. Whether the story is true is for the reader to judge.`,
  example: {
    bad: '## Context\n\nOur lockers should be more consistent and easier to evolve.\n',
    good: '## Context\n\nOn 3 May, 40 lockers stayed shut. The root cause was a clock that had drifted.\n',
  },
  *check(context) {
    const [section, { event, mayHoldEvent }] = [finishedSection(context, 'context'), lessonOf(context)];
    const message =
      'The context tells of nothing that happened. Say what broke, when, and why, or point to the retrospective.';
    if (section && !event) yield { span: headingSpan(section), ...absence(!mayHoldEvent, message) };
  },
};
