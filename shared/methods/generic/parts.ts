import type { MethodParts } from '../../core/method';
import { genericChecklist } from './checklist';

export const parts: MethodParts = { rules: [], checklist: genericChecklist, pictures: [] };
