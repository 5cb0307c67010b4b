import type { Rule } from '../../../core/types';
import { requiredSubtasks } from '../facts';
import { counted } from '../../../base/quote';

export const doneWithOpenSubtasks: Rule = {
  id: 'tasks/done-with-open-subtasks',
  severity: 'warning',
  kinds: ['generic'],
  summary: 'A ticked task has no open subtask.',
  why: 'Readers and agents skip a ticked task, and the open work under it with it. Optional subtasks (`- [ ]*`), struck-out ones and those with another mark, such as `[~]`, do not count.',
  example: {
    bad: '- [x] Rotate the keys\n  - [x] Staging\n  - [ ] Production\n',
    good: '- [ ] Rotate the keys\n  - [x] Staging\n  - [ ] Production\n',
  },
  *check(context) {
    for (const [parent, children] of requiredSubtasks(context)) {
      const isWaived = (text: string): boolean =>
        /\b(?:optional|deferred|skipped|out of scope|not needed|won't do|n\/a|opcional|optionnel(?:le)?)\b|可选|可選|任意|опционально/i.test(
          text,
        );
      const open = parent.done
        ? children.filter(
            ({ item, inline }) => item?.box?.mark === ' ' && inline.struck.length === 0 && !isWaived(inline.text),
          )
        : [];
      if (open.length === 0) continue;
      yield {
        span: { start: parent.mark.start - 1, end: parent.mark.end + 1 },
        message: `This task is ticked but has ${counted(open.length, 'open subtask')}. Finish them first, or untick it.`,
        related: open.slice(0, 10).map((span) => ({ span, message: 'Still open' })),
        fixes: [{ title: 'Untick this task', edits: [{ ...parent.mark, text: ' ' }] }],
      };
    }
  },
};
