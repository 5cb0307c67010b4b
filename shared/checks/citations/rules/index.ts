import type { Rule } from '../../../core/types';
import { deletedFile } from './deleted-file';
import { existingFile } from './existing-file';
import { lineOutOfRange } from './line-out-of-range';
import { missingFile } from './missing-file';
import { missingScript } from '../../commands/rules/missing-script';
import { missingTarget } from '../../commands/rules/missing-target';
import { missingSymbol } from './missing-symbol';
import { movedCode } from './moved-code';

export const workspaceRules: readonly Rule[] = [
  missingFile,
  lineOutOfRange,
  missingSymbol,
  movedCode,
  deletedFile,
  existingFile,
  missingScript,
  missingTarget,
];
