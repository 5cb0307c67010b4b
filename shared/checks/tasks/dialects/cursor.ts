import type { Dialect } from './dialect';

export const cursor: Dialect = {
  id: 'cursor',
  isSure: ({ plan, path }) => Boolean(plan.frontMatter?.fields.has('todos')) || path.includes('/.cursor/plans/'),
  isPossible: ({ path }) => path.endsWith('.plan.md'),
};
