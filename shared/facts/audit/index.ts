export { evaluationsOf, SOVEREIGNTY_TESTS, testsLeftOut } from './evaluation';
export { COLUMN_TITLES, COLUMNS, matrixOf } from './matrix';
export { roadmapOf } from './roadmap';
export type * from './types';
