export { advisorReviewOf, approvalOf, invariantsOf, lessonOf, lockedDecisionsOf } from './background';
export { bareRecommendationIn, openMenuIn } from './choices';
export { aspectOf } from './notes';
export { proofOf } from './proof';
export { buildSequenceOf } from './sequence';
export type * from './types';
export { CHECK_LEVELS, checksOf, type CheckLevel } from './verification';
export { blanketCheckOf, verifiedFactsOf } from './verified';
export { workstreamsOf } from './workstreams';
