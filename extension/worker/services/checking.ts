import type { Service } from '../session';

export const checkingServices = {} satisfies Record<string, Service>;
