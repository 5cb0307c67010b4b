export type { Mention } from './ids';
export { namedTasks, type NamedTask } from './named';
export { requiredSubtasks } from './subtasks';
