import type { CheckResult } from '../core/types';

/** The public shape of one checked file. Fields may be added, never renamed or removed. */
export function fileJson({ path, kind, dialect, suggests, reason, tasks, skipped, findings }: CheckResult): object {
  return {
    path,
    kind,
    dialect: dialect ?? null,
    suggests,
    reason,
    tasks,
    skipped,
    findings: findings.map(({ rule, severity, message, line, column, endLine, endColumn, related, fixes }) => ({
      rule,
      severity,
      message,
      line,
      column,
      endLine,
      endColumn,
      related,
      fixable: fixes.some((fix) => fix.safe),
    })),
  };
}
