/** What the status bar, the notifications and both views call things. */

import type { Detection, Finding, Kind, Severity } from '../engine/types';

type Rated = Pick<Finding, 'severity'>;

export const KIND_WORDS: Readonly<Record<Kind, { readonly label: string; readonly purpose: string }>> = {
  stateful: { label: 'Stateful plan', purpose: 'Who owns each piece of state, and what may trigger a change' },
  audit: { label: 'State audit', purpose: 'Who holds each variable today, and how the conflicts will be resolved' },
  ecosystem: { label: 'Ecosystem plan', purpose: 'Work across repositories: verified facts, workstreams and proof' },
  step: { label: 'Step plan', purpose: 'Tagged steps that an agent can carry out and verify one by one' },
  generic: { label: 'Plan', purpose: 'No method: only its tasks, citations and commands are checked' },
  none: { label: 'Not a plan', purpose: 'Nothing is checked' },
};

export const TDDAB_WORDS = { label: 'TDDAB plan', purpose: 'Tagged steps that each begin with failing tests' };

export function kindLabel({ kind, dialect }: Detection): string {
  return (dialect === 'tddab' ? TDDAB_WORDS : KIND_WORDS[kind]).label;
}

export const SEVERITY_NAMES: Readonly<Record<Severity, string>> = {
  error: 'error',
  warning: 'warning',
  info: 'suggestion',
};

/** The severities that occur, the worst first. */
export function countBySeverity(findings: readonly Rated[]): { severity: Severity; count: number }[] {
  return (Object.keys(SEVERITY_NAMES) as Severity[])
    .map((severity) => ({ severity, count: findings.filter((finding) => finding.severity === severity).length }))
    .filter(({ count }) => count > 0);
}

export function worstOf(findings: readonly Rated[]): Severity | undefined {
  return countBySeverity(findings)[0]?.severity;
}

export function countPhrase(severity: Severity, count: number): string {
  return `${count} ${SEVERITY_NAMES[severity]}${count === 1 ? '' : 's'}`;
}

/** "2 errors, 1 suggestion" or "no problems". */
export function tally(findings: readonly Rated[]): string {
  const parts = countBySeverity(findings).map(({ severity, count }) => countPhrase(severity, count));
  return parts.join(', ') || 'no problems';
}
