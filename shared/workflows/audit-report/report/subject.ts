import { isAtLeast } from '../../../core/severity';
import type { AuditResult, SourceFinding } from '../../../code/audit/types';
import { grouped, type Link } from '../../../base/markdown';
import { type Row, rowsOf } from '../rows';

/** What every section of a report is written from. */
export interface Subject {
  readonly result: AuditResult;
  readonly rows: readonly Row[];
  /** The warnings and errors, the worst first. */
  readonly faults: readonly SourceFinding[];
  readonly link: Link;
}

/** Lost input and loops come before messages that go astray. Any other rule comes last. */
const WORST_FIRST = [
  'source/pending-edit-overwrite',
  'source/echo-loop',
  'source/effect-retrigger',
  'source/two-writers',
  'source/stale-sync',
  'source/handshake',
  'source/duplicate-handler',
];

function rankOf({ rule, severity }: SourceFinding): number {
  const place = WORST_FIRST.includes(rule) ? WORST_FIRST.indexOf(rule) : WORST_FIRST.length;
  return severity === 'error' ? place - WORST_FIRST.length - 1 : place;
}

export function subjectOf(result: AuditResult, link: Link): Subject {
  const faults = result.findings
    .filter(({ severity }) => isAtLeast(severity, 'warning'))
    .sort((a, b) => rankOf(a) - rankOf(b) || b.variables.length - a.variables.length);
  return { result, rows: rowsOf(result), faults, link };
}

/** `source/echo-loop` as "echo loop". */
export const ruleWords = (rule: string): string => rule.replace('source/', '').replaceAll('-', ' ');

export const capitalised = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1);

/** A finding's message says what is wrong, and in its last sentence what to do. */
export function partsOf({ message }: SourceFinding): { fault: string; advice: string } {
  const end = message.replace(/`[^`]*`|"[^"]*"/g, (name) => '_'.repeat(name.length)).lastIndexOf('. ') + 1;
  return { fault: message.slice(0, end) || message, advice: message.slice(end).trim() };
}

/** Findings that one piece of work would mend together. */
export const byRuleAndFile = (findings: readonly SourceFinding[]): [SourceFinding, ...SourceFinding[]][] =>
  grouped(findings, (finding) => `${finding.rule}\n${finding.file}\n${partsOf(finding).advice}`);

/** A finding may name a record where the matrix lists its fields, so the container and the rule decide too. */
export function concerns(finding: SourceFinding, { variables, writers }: Row): boolean {
  const files = [finding, ...finding.related].map(({ file }) => file);
  const [{ container, riskReason }] = variables;
  const isNamed =
    variables.some(({ name }) => finding.variables.includes(`${container}.${name}`)) ||
    (riskReason === ruleWords(finding.rule) && finding.variables.some((name) => name.startsWith(`${container}.`)));
  return isNamed && [...variables, ...writers].some(({ file }) => files.includes(file));
}
