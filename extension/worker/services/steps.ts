import type { Service } from '../session';

export const stepsServices = {} satisfies Record<string, Service>;
