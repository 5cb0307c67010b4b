import type { MethodParts } from '../../core/method';
import { auditChecklist } from './checklist';
import { matrixGraph } from './picture';
import { auditRules } from './rules';

export const parts: MethodParts = { rules: auditRules, checklist: auditChecklist, pictures: [matrixGraph] };
