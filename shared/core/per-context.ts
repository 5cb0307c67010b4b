import type { PlanContext } from './types';
import { perVersion } from '../document/per-version';

/** Derives facts once for a check, however many rules and views ask for them. */
export const perContext: <T>(derive: (context: PlanContext) => T) => (context: PlanContext) => T = perVersion;

/** Derives a fact about one path or name once for a check. */
export function perKey<T>(derive: (context: PlanContext, key: string) => T): (context: PlanContext, key: string) => T {
  const knownIn = perContext(() => new Map<string, T>());
  return (context, key) => {
    const known = knownIn(context);
    if (!known.has(key)) known.set(key, derive(context, key));
    return known.get(key) as T;
  };
}
