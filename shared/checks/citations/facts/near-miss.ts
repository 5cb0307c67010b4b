import { distance } from 'fastest-levenshtein';
import { baseName } from '../../../base/paths';
import { perKey } from '../../../core/per-context';
import type { PlanContext } from '../../../core/types';
import { fileHistory } from './history';
import { nearestPaths } from './nearest';
import { namesakesOf } from './resolve';
import { hasHome, isSlip, startsWithProjectName } from './territory';

/** A real file that a missing path was likely meant for, and the part of it that is wrong. */
export interface NearMiss {
  readonly real: string;
  readonly fault: 'spelling' | 'folder' | 'extension';
}

/** Short names are all alike. */
const MIN_STEM = 5;
/** Any folder may get its own `types.ts`, but hardly its own `rate-limits.ts` or `Sidebar.tsx`. */
const DISTINCT_NAME = /^_*(?:[a-z\d]+[-_][a-z]|[A-Z][a-z]|[a-z]+[A-Z])/;
/** The name with the plainest of the extensions that writers mix up. */
const kinOf = (name: string): string =>
  name
    .replace(/\.[cm]?[jt]sx?$/, '.js')
    .replace(/\.yaml$/, '.yml')
    .replace(/\.scss$/, '.css')
    .replace(/(?<=\.(?:md|json))[xc]$/, '');
/** Numbered files and files of another type are siblings. */
const seriesOf = (name: string): string => name.replace(/^[^.]*/, (stem) => stem.replace(/\D/g, ''));

const lettersOf = (name: string): string => name.split('').sort().join('');
/** Two letters make another word of a short name, as `chart` of `card`, unless they have only changed places. */
const isSlipFor = (real: string, name: string): boolean =>
  distance(real, name) <= (name.indexOf('.') > MIN_STEM || lettersOf(real) === lettersOf(name) ? 2 : 1);

export const nearMissOf = perKey(findNearMiss);

/** A file that the plan also cites by its true path is another file to its author: the source of a move, or a model. */
function findNearMiss(context: PlanContext, path: string): NearMiss | undefined {
  const { workspace } = context;
  const name = baseName(path);
  if (!workspace || name === path || startsWithProjectName(context, path)) return undefined;
  const nearest = nearestPaths(workspace, path);
  const [first] = nearest;
  if (first && !hasHome(context, path) && isSlip(context, path)) return { real: first, fault: 'spelling' };
  const uncited = nearest.filter((real) =>
    fileHistory(context)
      .usesOf(real)
      .every(({ citation }) => citation.path === path || citation.path === name),
  );
  for (const real of uncited) {
    const other = baseName(real);
    if (other === name) {
      if (
        name.includes('.') &&
        DISTINCT_NAME.test(name.replace(/^test_|_test(?=\.)/, '')) &&
        namesakesOf(context, name).length === 1
      )
        return { real, fault: 'folder' };
    } else if (name.indexOf('.') >= MIN_STEM && seriesOf(other) === seriesOf(name) && isSlipFor(other, name)) {
      return { real, fault: 'spelling' };
    } else if (kinOf(other) === kinOf(name)) return { real, fault: 'extension' };
  }
  return undefined;
}

/** "cart/total.ts" is a usual way to say packages/shop-cart/src/total.ts. */
export function isShortened(context: PlanContext, path: string): boolean {
  const [head = '', ...rest] = path.split('/');
  return namesakesOf(context, `src/${rest.join('/')}`).some((real) => {
    const top = real.slice(0, -`/src/${rest.join('/')}`.length);
    return real.includes('/src/') && (baseName(top) === head || top.endsWith(`-${head}`));
  });
}
