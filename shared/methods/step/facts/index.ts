/** What rules, views and commands know of a step or TDDAB plan. */

export { type Precondition, preconditionsOf } from './preconditions';
export { mentionsIn, type StepMention, type StepReference, stepReferences } from './references';
export { type MissionCheck, missionChecks } from './mission-checks';
