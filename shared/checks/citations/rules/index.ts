import type { Rule } from '../../../core/types';
import { deletedFile } from './deleted-file';
import { existingFile } from './existing-file';
import { lineOutOfRange } from './line-out-of-range';
import { missingFile } from './missing-file';
import { movedCode } from './moved-code';

export const citationRules: readonly Rule[] = [missingFile, lineOutOfRange, movedCode, deletedFile, existingFile];
