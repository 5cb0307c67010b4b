import type { PlanContext } from '../engine/types';
import { perVersion } from '../plan/per-version';

/** Derives facts once for a check, however many rules and views ask for them. */
export const perContext: <T>(derive: (context: PlanContext) => T) => (context: PlanContext) => T = perVersion;
