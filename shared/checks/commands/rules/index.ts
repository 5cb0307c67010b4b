import type { Rule } from '../../../core/types';
import { missingScript } from './missing-script';
import { missingTarget } from './missing-target';

export const commandRules: readonly Rule[] = [missingScript, missingTarget];
