import type { MethodParts } from '../../core/method';
import { stepChecklist } from './checklist';
import { stepGraph } from './picture';
import { stepRules } from './rules';
import { cvmRules } from './rules/cvm';
import { progressRules } from './rules/progress';

export const parts: MethodParts = {
  rules: [...stepRules, ...cvmRules, ...progressRules],
  checklist: stepChecklist,
  pictures: [stepGraph],
};
