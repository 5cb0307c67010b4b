import type { Rule } from '../../engine/types';

export const tasksRules: readonly Rule[] = [];
