import type { Located, Plan } from './model';

/** All the running text of a plan, each stretch once and in order: to-dos in front matter, then passages. */
export function textRuns(plan: Plan): readonly Located[] {
  const todos = plan.frontMatter?.todos.length ? plan.tasks.filter((task) => task.todo) : [];
  return todos.length > 0 ? [...todos, ...plan.passages] : plan.passages;
}
