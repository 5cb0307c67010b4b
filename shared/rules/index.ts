import type { Rule } from '../engine/types';
import { auditRules } from './audit';
import { cvmRules } from './cvm';
import { ecosystemRules } from './ecosystem';
import { pinsRules } from './pins';
import { planRules } from './plan';
import { progressRules } from './progress';
import { statefulRules } from './stateful';
import { stepRules } from './step';
import { tasksRules } from './tasks';
import { workspaceRules } from './workspace';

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
