import type { Service } from '../session';

export const ecosystemServices = {} satisfies Record<string, Service>;
