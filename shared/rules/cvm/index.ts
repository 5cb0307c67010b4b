import type { Rule } from '../../engine/types';

export const cvmRules: readonly Rule[] = [];
