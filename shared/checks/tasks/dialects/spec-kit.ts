import type { Dialect } from './dialect';

export const specKit: Dialect = {
  id: 'spec-kit',
  isLikely: ({ path, tasksLike, hasHeading }) =>
    tasksLike(/^T\d{3}[a-z]?\b/) >= 2 ||
    (hasHeading(/^technical context/) && hasHeading(/^constitution check/)) ||
    /\/specs\/\d{3}[^/]*\/(?:tasks|plan)\.md$/.test(path),
  cancelledMarks: ['-', '~'],
  plansInPhases: true,
  taskId: /^T\d{3}/,
  statesTotal: true,
  requirements: { file: 'spec.md', idsIn: ({ text }) => new Set(text.match(/\b(?:FR|SC)-\d{3}[a-z]?\b/g)) },
};
