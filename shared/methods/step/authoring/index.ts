/** Changes to the steps of a tagged plan, as minimal range edits of all its files. */

export { splitIntoFiles } from './split-files';
export { type Split, splitStep } from './split-step';
export { addStep, deleteStep, moveStep, renameStepId, renumberSteps } from './steps';
export type { Authored, FileEdits, FileMoves, PlanChange, Side } from './types';
