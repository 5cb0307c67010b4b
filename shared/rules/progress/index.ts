import type { Rule } from '../../engine/types';

export const progressRules: readonly Rule[] = [];
