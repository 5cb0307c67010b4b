import type { Service } from '../session';

export const agentsServices = {} satisfies Record<string, Service>;
