import { childrenOf, ROOT, type Key, type Rows } from '../../shared/view/protocol/rows';
import { levelOf } from '../../shared/view/protocol/sections';

/** How deep each of the root's rows lies, from 0 and without the gaps that heading levels may have. */
export function depthsOf(rows: Rows): Map<Key, number> {
  const open: number[] = [];
  const depths = new Map<Key, number>();
  for (const row of childrenOf(rows, ROOT)) {
    const own = levelOf(row);
    while ((open.at(-1) ?? 0) >= own) open.pop();
    depths.set(row.key, open.length);
    open.push(own);
  }
  return depths;
}

export const TAG_TITLES: Readonly<Record<string, string>> = {
  mission: 'Mission',
  intro: 'Intro',
  actions: 'Actions',
  red: 'Tests',
  success: 'Success criteria',
  files: 'Files',
};
