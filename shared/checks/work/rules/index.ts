import type { Rule } from '../../../core/types';
import { deletedTest } from './deleted-test';
import { loosenedCheck } from './loosened-check';
import { missingName } from './missing-name';
import { newSuppression } from './new-suppression';
import { skippedTest } from './skipped-test';
import { unbuiltFile } from './unbuilt-file';
import { unplannedFile } from './unplanned-file';
import { untouchedFile } from './untouched-file';

/** The ways to make a check pass without doing the work. */
export const evasionRules: readonly Rule[] = [newSuppression, skippedTest, deletedTest, loosenedCheck];

export const workRules: readonly Rule[] = [unbuiltFile, untouchedFile, missingName, unplannedFile, ...evasionRules];
