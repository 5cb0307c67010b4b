import type { Rule } from '../../../core/types';
import { inlineCitations } from '../../citations/facts';
import { type NamedTask, namedTasks } from '../facts';
import type { Task } from '../../../document/model';
import { listed } from '../../../base/quote';

/** The file that a task writes: the one after "in" or "to", or the one it creates or changes. */
function targetOf({ inline }: Task): string | undefined {
  const files = inlineCitations(inline).filter(({ folder, hedged }) => !folder && !hedged);
  const isTarget = ({ from, intent }: (typeof files)[number]): boolean =>
    intent === 'create' ||
    intent === 'modify' ||
    /\b(?:in|into) $/.test(inline.text.slice(Math.max(0, from - 6), from));
  const onlyReads = /^\S+ (?:[[(]\w+[\])] )*(?:run|verify|check|review|read|confirm|validate)\b/i.test(inline.text);
  return onlyReads ? undefined : files.find(isTarget)?.path;
}

export const parallelSameFile: Rule = {
  id: 'tasks/parallel-same-file',
  severity: 'warning',
  kinds: ['generic'],
  summary: 'Tasks marked parallel write different files.',
  why: '`[P]` tells an agent that it may run the tasks under one heading at the same time. Two that write one file overwrite each other. Finished tasks are left alone.',
  example: {
    path: 'specs/004-invites/tasks.md',
    bad: '- [ ] T001 [P] Add Invite in src/models.py\n- [ ] T002 [P] Add Team in src/models.py\n',
    good: '- [ ] T001 [P] Add Invite in src/invite.py\n- [ ] T002 [P] Add Team in src/team.py\n',
  },
  *check(context) {
    const groups = new Map<string, { file: string; tasks: NamedTask[] }>();
    for (const named of namedTasks(context)) {
      const { task, parallel } = named;
      const file = parallel && task && !task.done ? targetOf(task) : undefined;
      if (!file) continue;
      const key = `${task?.item?.section.start} ${task?.parent?.start} ${file}`;
      const group = groups.get(key) ?? { file, tasks: [] };
      group.tasks.push(named);
      groups.set(key, group);
    }
    for (const { file, tasks } of groups.values()) {
      const [first, ...others] = tasks;
      const flags = others.flatMap(({ parallel }) => parallel ?? []);
      if (!first || !flags[0]) continue;
      const ids = tasks.map(({ name }) => name.id);
      const names = listed(ids.length > 4 ? [...ids.slice(0, 3), `${ids.length - 3} more`] : ids);
      const edits = flags.map(({ start, end }) => ({
        start,
        end: context.plan.text[end] === ' ' ? end + 1 : end,
        text: '',
      }));
      yield {
        span: flags[0],
        message: `${names} are marked parallel but write the same file, ${file}. Run them in order, or split the file.`,
        related: [{ span: first.name, message: `${first.name.id} writes ${file} too` }],
        fixes: [{ title: `Keep only ${first.name.id} parallel`, edits }],
      };
    }
  },
};
