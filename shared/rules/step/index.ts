import type { Rule } from '../../engine/types';

export const stepRules: readonly Rule[] = [];
