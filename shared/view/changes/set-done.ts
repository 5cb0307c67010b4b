import { insert, replace } from '../../base/edits';
import type { Edit, Plan, Task } from '../../document/model';
import { marginAt } from '../field';

/** Changes one character of a box, or one status word of a to-do. */
export function setDone(plan: Plan, task: Task, done: boolean, mark?: string): Edit[] {
  if (task.done === done) return [];
  const { todo } = task;
  if (!todo) return [replace(plan, task.mark, mark ?? (done ? 'x' : ' '))];

  const status = mark ?? (done ? 'completed' : 'pending');
  if (todo.status) return [replace(plan, task.mark, plan.text[task.mark.start - 1] === ':' ? ` ${status}` : status)];
  const dash = /^-[ \t]+/.exec(plan.text.slice(todo.start, todo.end))?.[0] ?? '';
  return [insert(plan, todo.end, `\n${marginAt(plan, todo.start + dash.length)}status: ${status}`)];
}
