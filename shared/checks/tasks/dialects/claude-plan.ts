import type { Dialect } from './dialect';

export const claudePlan: Dialect = {
  id: 'claude-plan',
  isLikely: ({ path }) => /\/\.claude\/plans\/|\/plans\/[a-z]+-[a-z]+ing-[a-z]+(?:-agent-\w+)?\.md$/.test(path),
};
