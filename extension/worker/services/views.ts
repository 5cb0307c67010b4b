import type { Service } from '../session';

export const viewsServices = {} satisfies Record<string, Service>;
