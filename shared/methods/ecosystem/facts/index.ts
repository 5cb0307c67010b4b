export { aspectOf } from './aspects';
export { advisorReviewOf, invariantsOf, lessonOf, lockedDecisionsOf } from './background';
export { bareRecommendationIn, openMenuIn } from './choices';
export { proofOf } from './proof';
export { buildSequenceOf } from './sequence';
export type * from './types';
export { levelsLeftOut, namesUnknownCheck, type CheckLevel } from './verification';
export { blanketCheckOf, mayHoldEvidence, verifiedFactsOf } from './verified';
export { workstreamsOf } from './workstreams';
