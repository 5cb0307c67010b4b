/** What the status bar, the notifications and both views call things. */

import type { Detection, Finding, Kind, Severity, Skipped } from '../../core/types';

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

/** "2 errors, 1 suggestion", "no problems", or where checks were skipped "1 warning, partly checked". */
export function tally(findings: readonly Rated[], skipped: readonly Skipped[] = []): string {
  const parts = countBySeverity(findings).map(({ severity, count }) => countPhrase(severity, count));
  return [...parts, ...(skipped.length > 0 ? ['partly checked'] : [])].join(', ') || 'no problems';
}

const EXTENTS: Readonly<Record<Skipped['extent'], string>> = {
  whole: 'Not checked',
  part: 'Not fully checked',
  advice: 'Advice only',
};

const SUBJECTS: Readonly<Record<string, string>> = {
  'workspace/*': 'files and scripts',
  'workspace/missing-file': 'files',
  'workspace/existing-file': 'files',
  'workspace/deleted-file': 'files',
  'workspace/line-out-of-range': 'line numbers',
  'workspace/missing-symbol': 'names in code',
  'workspace/missing-script': 'scripts',
  pins: 'pinned facts',
  tasks: 'tasks',
  plan: 'loose ends',
};

/** "Not checked: files and scripts, because line 3 says that the plan is finished." */
export function skippedLine({ rules, reason, extent }: Skipped): string {
  const subjects = rules.map(
    (rule) =>
      SUBJECTS[rule] ?? SUBJECTS[rule.slice(0, rule.indexOf('/'))] ?? (rules.length > 1 ? 'rules of the method' : rule),
  );
  return `${EXTENTS[extent]}: ${[...new Set(subjects)].join(', ')}, because ${reason}.`;
}
