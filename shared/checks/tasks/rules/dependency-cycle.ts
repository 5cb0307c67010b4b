import type { Rule } from '../../../core/types';
import { findCycles } from '../../../base/graph';
import { type NamedTask, namedTasks } from '../facts';

export const dependencyCycle: Rule = {
  id: 'tasks/dependency-cycle',
  severity: 'warning',
  kinds: ['generic'],
  summary: 'Task dependencies form no cycle.',
  why: 'Tasks that wait for each other can never start.',
  example: {
    path: 'specs/004-invites/tasks.md',
    bad: '- [ ] T001 Add the table. Depends on T002.\n- [ ] T002 Send the mail. Depends on T001.\n',
    good: '- [ ] T001 Add the table.\n- [ ] T002 Send the mail. Depends on T001.\n',
  },
  *check(context) {
    const tasks = namedTasks(context);
    const byId = new Map(tasks.map((task) => [task.name.id, task]));
    // With a repeated id it is not known which task is meant.
    if (byId.size < tasks.length) return;
    const needs = (task: NamedTask): NamedTask[] => task.dependencies.flatMap(({ id }) => byId.get(id) ?? []);
    for (const cycle of findCycles(tasks, needs)) {
      const [first, ...others] = cycle.flatMap(
        (task, index) => task.dependencies.find(({ id }) => id === cycle[(index + 1) % cycle.length]?.name.id) ?? [],
      );
      // Under a heading, "depends on Task 3" inside Task 3 is about something else.
      if (!first || (others.length === 0 && !cycle[0]?.task)) continue;
      const ids = [...cycle, ...cycle.slice(0, 1)].map(({ name }) => name.id);
      yield {
        span: first,
        message: `These tasks wait for each other: ${ids.slice(0, 12).join(' → ')}. Remove one of the dependencies.`,
        related: others.slice(0, 12).map((span) => ({ span, message: `The dependency on ${span.id}` })),
      };
    }
  },
};
