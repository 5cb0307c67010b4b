export { citationsIn, citationsOf, citationsOfPlan } from './in-plan';
export { inlineCitations } from './in-text';
export { citedFile, resolveCitation, type Resolution } from './resolve';
export type { Citation, InlineCitation, Intent, LineRange } from './types';
export { pathFacts, type PathFact } from './path-facts';
