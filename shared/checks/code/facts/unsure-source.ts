import { languageOfPath } from '../../../code/symbols/languages';
import type { PlanContext, Rule } from '../../../core/types';
import { codeIndexOf } from './blocks';

/** It has a grammar, and is broken or huge, as in the middle of a merge. */
function isUnsure(context: PlanContext, path: string): boolean {
  const index = codeIndexOf(context);
  if (!index || !languageOfPath(path) || index.workspace.stat(path) !== 'file') return false;
  return index.file(path)?.source.isBroken ?? true;
}

/** What rests on a source file that could not be read in full is a doubt at most. */
export const doubtingUnsureSources = (rule: Rule): Rule => ({
  ...rule,
  check: (context) =>
    Array.from(rule.check(context), (report) =>
      'message' in report && report.about !== undefined && isUnsure(context, report.about)
        ? { ...report, severity: 'info' as const }
        : report,
    ),
});
