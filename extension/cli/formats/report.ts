import type { Severity } from '../../../shared/engine/types';

/** A finding as every output format needs it, whether it is about a plan or about source code. */
export interface Reported {
  readonly rule: string;
  readonly severity: Severity;
  readonly message: string;
  readonly file: string;
  readonly line: number;
  readonly column?: number;
  readonly endLine?: number;
  readonly endColumn?: number;
  readonly related?: readonly { readonly file: string; readonly line: number; readonly message: string }[];
}

export interface RuleSummary {
  readonly id: string;
  readonly severity: Severity;
  readonly summary: string;
  readonly why: string;
}
