import type { Rule } from '../../engine/types';
import { missingSection } from './missing-section';

export const statefulRules: readonly Rule[] = [missingSection];
