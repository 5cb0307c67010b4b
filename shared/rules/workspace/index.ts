import type { Rule } from '../../engine/types';

export const workspaceRules: readonly Rule[] = [];
