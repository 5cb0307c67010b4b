import type { PlanContext, Rule, Severity, Skipped } from '../core/types';
import type { Action, Site } from '../core/work';
import { runRules } from './run-rules';
import { lineAt } from '../document/lines';
import { brokenClaims } from '../checks/work/facts/broken-claims';
import { isCarriedOut, plannedFiles } from '../checks/work/facts/planned';
import { namesItsFiles, unplannedFiles } from '../checks/work/facts/surprises';
import { workRules } from '../checks/work/rules';

export interface Deviation extends Site {
  readonly rule: string;
  readonly severity: Severity;
  readonly message: string;
}

export interface ComparedFile {
  readonly path: string;
  readonly from?: string | undefined;
  readonly planned: Action | null;
  readonly actual: Action | null;
  /** `untouched` is what a finished task left undone. `expected` is not planned, and no surprise either. */
  readonly state: 'done' | 'to-do' | 'untouched' | 'unplanned' | 'expected';
  /** Why a file that is not planned is little or no surprise. */
  readonly reason?: string | undefined;
  /** An unplanned file that gets no warning. */
  readonly isAdvice?: boolean;
  /** The tasks that change it. One without a title stands for the plan as a whole. */
  readonly tasks: readonly (Site & { readonly title: string })[];
}

export interface Comparison {
  readonly since: string;
  readonly plan: string;
  readonly files: readonly ComparedFile[];
  readonly findings: readonly Deviation[];
  readonly skipped: readonly Skipped[];
}

/** Runs rules on a context that has `work`. */
export function deviationsOf(context: PlanContext, rules: readonly Rule[]): Pick<Comparison, 'findings' | 'skipped'> {
  const { findings, skipped } = runRules(context, rules);
  const placed = findings.map(({ rule, severity, message, line, site }) => ({
    rule,
    severity,
    message,
    file: context.path,
    line,
    ...site,
  }));
  return { findings: placed.sort((a, b) => Number(a.severity === 'info') - Number(b.severity === 'info')), skipped };
}

export function compareWork(context: PlanContext): Comparison {
  const untouched = new Set(brokenClaims(context).flatMap(({ file, doubt }) => (doubt ? [] : file)));
  const planned = plannedFiles(context).map((file): ComparedFile => {
    const { path, action, change, uses } = file;
    const staged = uses.filter(({ stage }) => stage);
    const tasks = (staged.length > 0 ? staged : uses.slice(0, 1)).map(({ file: part, stage, citation }) => ({
      file: part.path,
      line: lineAt(part.plan, (stage?.task ?? citation).start) + 1,
      title: stage?.task.title ?? '',
    }));
    return {
      path,
      from: change?.path === path ? change.from : undefined,
      planned: action,
      // The old name of a file that the plan deletes, or the new name of one that it creates.
      actual:
        change?.action === 'move' && (action === 'create' || action === 'delete') && isCarriedOut(file)
          ? action
          : (change?.action ?? null),
      state: untouched.has(file)
        ? 'untouched'
        : isCarriedOut(file) || (!change && uses.every(({ done }) => done))
          ? 'done'
          : 'to-do',
      tasks: [...new Map(tasks.map((task) => [`${task.file}:${task.line}`, task])).values()],
    };
  });
  const isJudged = namesItsFiles(context);
  const others = unplannedFiles(context).map(({ change: { path, from, action }, verdict, reason }): ComparedFile => ({
    path,
    from,
    planned: null,
    actual: action,
    state: verdict === 'expected' ? 'expected' : 'unplanned',
    reason: reason || (isJudged ? undefined : 'the plan names no file that it changes'),
    ...(verdict !== 'expected' && (verdict === 'likely' || !isJudged) && { isAdvice: true }),
    tasks: [],
  }));
  const rules = workRules.filter(({ needs }) => needs?.includes('work'));
  return {
    since: context.work?.since ?? '',
    plan: context.path,
    files: [...planned, ...others],
    ...deviationsOf(context, rules),
  };
}
