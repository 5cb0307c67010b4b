/** What rules, views and commands know of a step or TDDAB plan. */

export { type Precondition, preconditionsOf } from './preconditions';
export { mentionsIn, type StepMention, type StepReference, stepReferences } from './references';
export { ID_FORMAT, type PlanStep, stepName } from './steps';
export { contextFor, type Part, type PlanFile, type WholePlan, wholePlan } from './whole-plan';
export { type MissionCheck, missionChecks } from './mission-checks';
