export { COLUMNS, titleOf } from './columns';
export { evaluationsOf, testsLeftOut } from './evaluation';
export { matrixOf, rowsWith } from './matrix';
export { roadmapOf } from './roadmap';
export type * from './types';
