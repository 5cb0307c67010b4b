import type { Rule } from '../core/types';
import { auditRules } from '../methods/audit/rules';
import { cvmRules } from '../methods/step/rules/cvm';
import { ecosystemRules } from '../methods/ecosystem/rules';
import { pinsRules } from '../methods/ecosystem/rules/pins';
import { planRules } from '../checks/structure/rules';
import { progressRules } from '../methods/step/rules/progress';
import { statefulRules } from '../methods/stateful/rules';
import { stepRules } from '../methods/step/rules';
import { tasksRules } from '../checks/tasks/rules';
import { workspaceRules } from '../checks/citations/rules';

export const RULES: readonly Rule[] = [
  ...planRules,
  ...statefulRules,
  ...auditRules,
  ...ecosystemRules,
  ...pinsRules,
  ...stepRules,
  ...cvmRules,
  ...progressRules,
  ...workspaceRules,
  ...tasksRules,
];
