import type { Dialect } from './dialect';

export const openspec: Dialect = {
  id: 'openspec',
  isSure: ({ path }) => /\/openspec\/changes\/.*\/tasks\.md$/.test(path),
  taskId: /^\d/,
  numbersBySection: true,
};
