import type { Rule } from '../../../core/types';
import { alreadyDeclared } from './already-declared';
import { missingExport } from './missing-export';
import { missingImport } from './missing-import';
import { missingMember } from './missing-member';
import { missingModule } from './missing-module';
import { staleQuote } from './stale-quote';
import { twoNames } from './two-names';
import { undeclaredDependency } from './undeclared-dependency';
import { unknownField } from './unknown-field';
import { wrongArguments } from './wrong-arguments';

export const codeRules: readonly Rule[] = [
  missingModule,
  missingExport,
  missingImport,
  missingMember,
  wrongArguments,
  unknownField,
  staleQuote,
  alreadyDeclared,
  undeclaredDependency,
  twoNames,
];
