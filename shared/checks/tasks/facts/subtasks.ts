import type { Task } from '../../../document/model';
import { perContext } from '../../../core/per-context';

/** The subtasks that have to be done for each parent to be done. */
export const requiredSubtasks = perContext(({ plan }): Map<Task, Task[]> => {
  const children = new Map<Task, Task[]>();
  for (const task of plan.tasks) {
    if (!task.parent || task.item?.box?.optional) continue;
    const siblings = children.get(task.parent);
    if (siblings) siblings.push(task);
    else children.set(task.parent, [task]);
  }
  return children;
});
