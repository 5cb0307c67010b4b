import type { Rule } from '../../../core/types';
import { requiredSubtasks } from '../facts';

export const openWithDoneSubtasks: Rule = {
  id: 'tasks/open-with-done-subtasks',
  severity: 'info',
  kinds: ['generic'],
  summary: 'A task whose subtasks are all done is ticked.',
  why: 'An agent that looks for the first open task would start this one again.',
  example: {
    bad: '- [ ] Rotate the keys\n  - [x] Staging\n  - [x] Production\n',
    good: '- [x] Rotate the keys\n  - [x] Staging\n  - [x] Production\n',
  },
  *check(context) {
    for (const [parent, children] of requiredSubtasks(context)) {
      if (parent.item?.box?.mark !== ' ' || !children.every(({ done }) => done)) continue;
      yield {
        span: { start: parent.mark.start - 1, end: parent.mark.end + 1 },
        message: 'Every required subtask is done. Tick this task, or add what is left to do.',
        fixes: [{ title: 'Tick this task', edits: [{ ...parent.mark, text: 'x' }] }],
      };
    }
  },
};
