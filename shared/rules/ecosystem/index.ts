import type { Rule } from '../../engine/types';
import { missingSection } from './missing-section';

export const ecosystemRules: readonly Rule[] = [missingSection];
