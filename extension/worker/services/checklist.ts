import type { Service } from '../session';

export const checklistServices = {} satisfies Record<string, Service>;
