export type { Mention } from './ids';
export { mistypedBoxes } from './mistyped-boxes';
export { namedTasks, type NamedTask } from './named';
export { requiredSubtasks } from './subtasks';
