import type { Dialect } from './dialect';

export const superpowers: Dialect = {
  id: 'superpowers',
  isLikely({ path, opening, hasHeading }) {
    if (/^>.{0,80}REQUIRED SUB-SKILL/im.test(opening)) return true;
    const hasHeader = /\*\*Goal:?\*\*/i.test(opening) && /\*\*(?:Architecture|Tech Stack):?\*\*/i.test(opening);
    return hasHeading(/^task \d/) && (hasHeader || path.includes('/superpowers/plans/'));
  },
};
