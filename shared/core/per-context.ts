import type { PlanContext } from './types';
import { perVersion } from '../document/per-version';

/** Derives facts once for a check, however many rules and views ask for them. */
export const perContext: <T>(derive: (context: PlanContext) => T) => (context: PlanContext) => T = perVersion;
