import type { Rule } from '../../engine/types';
import { namedTasks } from '../../facts/tasks';
import { quote } from '../quote';

export const unknownDependency: Rule = {
  id: 'tasks/unknown-dependency',
  severity: 'warning',
  kinds: ['generic'],
  summary: 'A task depends only on tasks that exist.',
  why: 'A dependency that outlives a renumbering or a deleted task can never be met. One that names another plan is left alone.',
  example: {
    path: 'specs/004-invites/tasks.md',
    bad: '- [ ] T001 Add the invites table\n- [ ] T002 Send the mail. Depends on T007.\n',
    good: '- [ ] T001 Add the invites table\n- [ ] T002 Send the mail. Depends on T001.\n',
  },
  *check(context) {
    const tasks = namedTasks(context);
    // "2" also stands for the group of 2.1 and 2.2, and "3" for 3a and 3b.
    const ids = new Set(
      tasks.flatMap(({ name: { id } }) => [id, id.replace(/\.\d+$/, ''), id.replace(/(?<=\d)[a-z]$/, '')]),
    );
    for (const dependency of tasks.flatMap(({ dependencies }) => dependencies)) {
      if (ids.has(dependency.id) || ids.has(dependency.id.toUpperCase())) continue;
      yield {
        span: dependency,
        message: `No task here has the id ${quote(dependency.id)}. Correct the dependency or add the task.`,
      };
    }
  },
};
