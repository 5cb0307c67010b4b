/** What pictures, pins and workflows know of an ecosystem plan. */
export { lockedDecisionsOf } from './background';
export { aspectOf } from './notes';
export { buildSequenceOf } from './sequence';
export { type VerifiedFact, verifiedFactsOf } from './verified';
export { type Workstream, workstreamsOf } from './workstreams';
