/**
 * What a plan says about state, as typed facts with their places. Each function reads the sections of the stateful
 * outline in a plan of any kind, and returns an empty list where there are none.
 */
export { effectsOf } from './effects';
export { invariantsOf } from './invariants';
export { ownershipOf } from './ownership';
export { testsOf } from './tests';
export { triggersOf } from './triggers';
export type * from './types';
