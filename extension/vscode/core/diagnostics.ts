import * as vscode from 'vscode';
import type { Finding, Severity } from '../../../shared/core/types';
import { toRange } from './documents';
import { rulePageLink } from './rule-pages';
import { locator } from './workspace';

const SEVERITIES: Record<Severity, vscode.DiagnosticSeverity> = {
  error: vscode.DiagnosticSeverity.Error,
  warning: vscode.DiagnosticSeverity.Warning,
  info: vscode.DiagnosticSeverity.Information,
};

export const SOURCE = 'planwarden';

/** All that Problems shows of ours in a file: the plan's own findings, and those of Check Plan Against Code. */
export function problemsIn(uri: vscode.Uri): Pick<Finding, 'severity'>[] {
  const ours = vscode.languages.getDiagnostics(uri).filter(({ source }) => source === SOURCE);
  return (Object.keys(SEVERITIES) as Severity[]).flatMap((severity) =>
    ours.filter((diagnostic) => diagnostic.severity === SEVERITIES[severity]).map(() => ({ severity })),
  );
}

/** `uriOf` turns the path of a related place into its URI. */
export function toDiagnostic(
  finding: Omit<Finding, 'span' | 'fixes'>,
  uriOf: (file: string) => vscode.Uri,
): vscode.Diagnostic {
  const diagnostic = new vscode.Diagnostic(toRange(finding), finding.message, SEVERITIES[finding.severity]);
  diagnostic.source = SOURCE;
  diagnostic.code = { value: finding.rule, target: rulePageLink(finding.rule) };
  diagnostic.relatedInformation = finding.related.map(
    (other) =>
      new vscode.DiagnosticRelatedInformation(new vscode.Location(uriOf(other.file), toRange(other)), other.message),
  );
  return diagnostic;
}

export function diagnosticsOf(
  uri: vscode.Uri,
  { root, result }: { root: string | undefined; result: { path: string; findings: readonly Finding[] } },
): vscode.Diagnostic[] {
  const uriOf = locator(uri, root, result.path);
  return result.findings.map((finding) => toDiagnostic(finding, uriOf));
}
