export { evaluationsOf, SOVEREIGNTY_TESTS, testsLeftOut } from './evaluation';
export { COLUMN_TITLES, COLUMNS, matrixOf, rowsWith } from './matrix';
export { roadmapOf } from './roadmap';
export type * from './types';
