export { COLUMN_TITLES, COLUMNS } from './columns';
export { evaluationsOf, SOVEREIGNTY_TESTS, testsLeftOut } from './evaluation';
export { matrixOf, rowsWith } from './matrix';
export { roadmapOf } from './roadmap';
export type * from './types';
