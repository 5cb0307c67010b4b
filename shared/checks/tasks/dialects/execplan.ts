import type { Dialect } from './dialect';

const HEADINGS = [
  /^purpose and big picture/,
  /^progress$/,
  /^surprises and discoveries/,
  /^decision log/,
  /^outcomes and retrospective/,
  /^plan of work/,
  /^concrete steps/,
  /^idempotence and recovery/,
];

export const execplan: Dialect = {
  id: 'execplan',
  isLikely: ({ hasHeading }) => HEADINGS.filter(hasHeading).length >= 4,
};
