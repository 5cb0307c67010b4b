import type { Rule } from '../../../core/types';
import { doubtingUnsureSources } from '../facts/unsure-source';
import { alreadyDeclared } from './already-declared';
import { missedUser } from './missed-user';
import { missingExport } from './missing-export';
import { missingImport } from './missing-import';
import { missingMember } from './missing-member';
import { missingModule } from './missing-module';
import { missingSymbol } from './missing-symbol';
import { staleQuote } from './stale-quote';
import { twoNames } from './two-names';
import { undeclaredDependency } from './undeclared-dependency';
import { unknownField } from './unknown-field';
import { unknownMember } from './unknown-member';
import { unknownName } from './unknown-name';
import { wrongArguments } from './wrong-arguments';
import { wrongLine } from './wrong-line';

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
  missingSymbol,
  wrongLine,
  unknownMember,
  unknownName,
  missedUser,
].map(doubtingUnsureSources);
