import type { MethodParts } from '../../core/method';
import { ecosystemChecklist } from './checklist';
import { workstreamGraph } from './picture';
import { ecosystemRules } from './rules';
import { pinsRules } from './rules/pins';

export const parts: MethodParts = {
  rules: [...ecosystemRules, ...pinsRules],
  checklist: ecosystemChecklist,
  pictures: [workstreamGraph],
};
