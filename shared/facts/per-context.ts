import type { PlanContext } from '../engine/types';

/** Derives facts once for a check, however many rules and views ask for them. */
export function perContext<T>(derive: (context: PlanContext) => T): (context: PlanContext) => T {
  const known = new WeakMap<PlanContext, T>();
  return (context) => {
    if (!known.has(context)) known.set(context, derive(context));
    return known.get(context) as T;
  };
}
