import type { Service } from '../session';

export const auditServices = {} satisfies Record<string, Service>;
