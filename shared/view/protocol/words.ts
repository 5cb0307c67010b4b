import { OLD_PLAN } from '../../core/history';
import { counted } from '../../base/quote';
/** What the status bar, the notifications and both views call things. */

import type { Detection, Finding, Severity, Skipped } from '../../core/types';
import { TRAITS } from '../../core/kinds';

type Rated = Pick<Finding, 'severity'>;

export function kindLabel({ kind, dialect }: Detection): string {
  return (TRAITS[kind].templates.find(({ id }) => id === dialect) ?? TRAITS[kind]).label;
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
  'workspace/missing-file': 'files',
  'workspace/existing-file': 'files',
  'workspace/deleted-file': 'files',
  'workspace/line-out-of-range': 'line numbers',
  'workspace/missing-symbol': 'names in code',
  'workspace/missing-script': 'scripts',
  'workspace/missing-target': 'scripts',
  'workspace/unbuilt-file': 'files',
  'workspace/moved-code': 'changes to cited code',
  code: 'names in code',
  workspace: 'files and scripts',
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

export const isSkippedAsOld = ({ skipped }: { readonly skipped: readonly Skipped[] }): boolean =>
  skipped.some(({ reason }) => reason === OLD_PLAN);

/** Ends the tally of a run with how many of its plans were not checked in full. */
export function summaryOf(found: string, plans: readonly { readonly skipped: readonly Skipped[] }[]): string {
  const partly = plans.filter(({ skipped }) => skipped.length > 0).length;
  if (plans.length === 1) return `${found}${partly > 0 ? ', partly checked' : ''}.`;
  const old = plans.filter(isSkippedAsOld).length;
  const caveat = partly > old ? `, ${counted(partly - old, 'plan')} partly checked` : '';
  const unchecked = `${old} of them ${old === 1 ? 'is old, and was' : 'are old, and were'} not compared with the code.`;
  return `${found}${caveat}.${old > 0 ? ` ${unchecked}` : ''}`;
}
