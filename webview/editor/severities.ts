import type { Severity } from '../../shared/engine/types';
import type { ViewFinding } from '../../shared/protocol/messages';

/** The worst first. */
export const SEVERITIES: readonly Severity[] = ['error', 'warning', 'info'];

export const SEVERITY_NAMES: Readonly<Record<Severity, string>> = {
  error: 'error',
  warning: 'warning',
  info: 'suggestion',
};

export function countBySeverity(findings: readonly ViewFinding[]): Record<Severity, number> {
  const counts = { error: 0, warning: 0, info: 0 };
  for (const { severity } of findings) counts[severity]++;
  return counts;
}

export function worstOf(findings: readonly ViewFinding[]): Severity | undefined {
  return SEVERITIES.find((severity) => findings.some((finding) => finding.severity === severity));
}

export function countPhrase(severity: Severity, count: number): string {
  return `${count} ${SEVERITY_NAMES[severity]}${count === 1 ? '' : 's'}`;
}
