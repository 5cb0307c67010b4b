import path from 'node:path';
import * as vscode from 'vscode';
import type { Finding, Skipped } from '../../../shared/core/types';
import type { ListedPlan, Problems } from '../../../shared/view/protocol/checklist';
import { kindLabel, tally, worstOf } from '../../../shared/view/protocol/words';
import type { PlanSummary } from '../../worker/checklist/plan-index';
import { TRAITS } from '../../../shared/core/kinds';

export function problemsOf(findings: readonly Pick<Finding, 'severity'>[], skipped: readonly Skipped[]): Problems {
  return { count: findings.length, worst: worstOf(findings), words: tally(findings, skipped) };
}

/** A plan in several files is listed once, by its index. */
export function listedPlans(summaries: readonly PlanSummary[]): ListedPlan[] {
  const byFile = new Map(summaries.map((summary) => [summary.file, summary]));
  const partsOf = ({ parts }: PlanSummary): PlanSummary[] =>
    parts.flatMap((file) => byFile.get(file) ?? []).filter((part) => part.parts.length === 0);
  const claimed = new Set(summaries.flatMap(partsOf));
  return summaries.filter((summary) => !claimed.has(summary)).map((summary) => listed(summary, partsOf(summary)));
}

function listed(summary: PlanSummary, parts: readonly PlanSummary[]): ListedPlan {
  const uri = vscode.Uri.file(summary.file);
  const files = [summary, ...parts];
  const sum = (field: 'done' | 'total'): number => files.reduce((count, { progress }) => count + progress[field], 0);
  const folder = path.posix.dirname(vscode.workspace.asRelativePath(uri));
  return {
    uri: uri.toString(),
    name: path.basename(summary.file),
    folder: folder === '.' ? '' : folder,
    kind: kindLabel(summary.detection),
    progress: { done: sum('done'), total: sum('total') },
    unit: TRAITS[summary.detection.kind].isTagged ? 'steps' : 'tasks',
    problems: problemsOf(
      files.flatMap(({ findings }) => findings),
      files.flatMap(({ skipped }) => skipped),
    ),
    parts: parts.map((part) => listed(part, [])),
  };
}
