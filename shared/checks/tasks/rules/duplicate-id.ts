import type { Rule } from '../../../core/types';
import { isDoneAt, isMostlyDone } from '../../lifecycle/lifecycle';
import { type Mention, namedTasks } from '../facts';

export const duplicateId: Rule = {
  id: 'tasks/duplicate-id',
  severity: 'warning',
  kinds: ['generic'],
  summary: 'Each task id is used once.',
  why: 'Agents and tools address a task by its id: `T012` in Spec Kit, `2.1` in Kiro and OpenSpec, `id` in a Cursor to-do, `Task 3` in a heading, `TASK-001` in a list or table. With two alike, one is skipped or ticked for the other. Task headings may start again from 1 under another parent heading, and a summary may repeat ids. Two ticked tasks in a list that is mostly done get advice.',
  example: {
    path: 'specs/004-invites/tasks.md',
    bad: '- [ ] T001 Add the invites table\n- [ ] T001 Send the invitation mail\n',
    good: '- [ ] T001 Add the invites table\n- [ ] T002 Send the invitation mail\n',
  },
  *check(context) {
    const firstUse = new Map<string, Mention>();
    for (const { name, scope } of namedTasks(context)) {
      const key = `${scope?.start} ${name.id}`;
      const first = firstUse.get(key);
      if (!first) firstUse.set(key, name);
      else {
        yield {
          span: name,
          excuse:
            isMostlyDone(context) && [first, name].every(({ start }) => isDoneAt(context, start))
              ? 'most tasks of the plan are done'
              : undefined,
          message: `Another task already has the id ${name.id}. Give this one an id of its own.`,
          related: [{ span: first, message: `The first task ${name.id}` }],
        };
      }
    }
  },
};
