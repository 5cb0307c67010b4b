import type { MethodParts } from '../../core/method';
import { statefulChecklist } from './checklist';
import { ownershipGraph } from './pictures/ownership';
import { triggerGrid } from './pictures/triggers';
import { statefulRules } from './rules';

export const parts: MethodParts = {
  rules: statefulRules,
  checklist: statefulChecklist,
  pictures: [ownershipGraph, triggerGrid],
};
