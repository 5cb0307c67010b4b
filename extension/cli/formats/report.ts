import path from 'node:path';
import type { Severity } from '../../../shared/core/types';
import { checkoutAround } from '../../node/git/checkouts';
import { realLocation, relativePath } from '../../node/disk/paths';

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

/** GitHub looks for a finding's file from the top of the repository, wherever in it the root is. */
export function fromRepositoryTop(root: string, findings: readonly Reported[]): Reported[] {
  const real = realLocation(root);
  const top = checkoutAround(real) ?? real;
  const moved = <T extends { file: string }>(place: T): T => ({
    ...place,
    file: relativePath(top, path.resolve(real, place.file)),
  });
  return findings.map((finding) => ({ ...moved(finding), related: finding.related?.map(moved) }));
}
