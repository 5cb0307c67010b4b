import * as vscode from 'vscode';
import type { Finding, Severity } from '../../../shared/engine/types';
import { toRange } from './documents';
import { rulePageLink } from './rule-pages';
import { locator } from './workspace';

const SEVERITIES: Record<Severity, vscode.DiagnosticSeverity> = {
  error: vscode.DiagnosticSeverity.Error,
  warning: vscode.DiagnosticSeverity.Warning,
  info: vscode.DiagnosticSeverity.Information,
};

export const SOURCE = 'planwarden';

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
