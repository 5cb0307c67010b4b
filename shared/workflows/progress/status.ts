import { progressOfUnits, provesNothing, type TreeOf, type UnitProgress } from '../../checks/criteria/progress';
import { taskCount } from '../../checks/tasks/units';
import type { PlanContext, PlanKind } from '../../core/types';
import { wholePlan } from '../../core/whole-plan';
import { positionAt } from '../../document/lines';
import type { CriterionState, Evidence } from '../../records/ticks/types';

export interface CriterionStatus {
  readonly text: string;
  readonly line: number;
  readonly state: CriterionState;
  readonly time?: string;
  readonly evidence?: Evidence;
  /** Its step has changed since. */
  readonly outdated?: boolean;
  /** Why it might be stale unnoticed. */
  readonly caveat?: string;
  readonly heldBefore?: boolean;
}

export interface StepStatus {
  readonly id: string;
  readonly number: number;
  readonly title: string;
  readonly file: string;
  readonly line: number;
  readonly done: boolean;
  readonly finishedByCvm: boolean;
  /** Every criterion held before the work began. */
  readonly provesNothing?: boolean;
  readonly criteria: readonly CriterionStatus[];
}

export interface PlanStatus {
  /** For a plan in several files, its index. */
  readonly path: string;
  readonly kind: PlanKind;
  readonly dialect: string | undefined;
  /** In a tagged plan, its criteria. */
  readonly tasks: { readonly total: number; readonly done: number };
  /** Only tagged plans have steps. */
  readonly steps?: readonly StepStatus[];
  /** The tasks of any other plan of which a run or a tick by hand is on record. */
  readonly verified?: readonly StepStatus[];
  readonly faults: readonly string[];
}

/** How far any plan has come, as plain data. */
export function planStatus(context: PlanContext, treeOf?: TreeOf): PlanStatus {
  const { path, kind, method, dialect, plan } = context;
  const { units, faults } = progressOfUnits(context, treeOf);
  const all = units.map(stepStatus);
  if (!method.isTagged) {
    const verified = all.filter(({ criteria }) => criteria.some(({ time, heldBefore }) => time ?? heldBefore));
    const tasks = plan.tasks.length > 0 ? taskCount(plan, context) : tally(all);
    return { path, kind, dialect, tasks, ...(verified.length > 0 && { verified }), faults };
  }
  const { root, type } = wholePlan(context);
  return {
    path: root.path,
    kind,
    dialect: type,
    tasks: tally(units.flatMap(({ criteria }) => criteria)),
    steps: all,
    faults,
  };
}

function tally(list: readonly { done: boolean }[]): PlanStatus['tasks'] {
  return { total: list.length, done: list.filter(({ done }) => done).length };
}

function stepStatus({ unit, done, finishedByCvm, criteria }: UnitProgress, index: number): StepStatus {
  const { id, title, file, start, step } = unit;
  return {
    id,
    number: step?.number ?? index + 1,
    title,
    file: file.path,
    line: positionAt(file.plan, start).line,
    done,
    finishedByCvm,
    provesNothing: provesNothing(criteria) || undefined,
    criteria: criteria.map(({ text, start: offset, state, tick, outdated, caveat, heldBefore }) => ({
      text,
      line: positionAt(file.plan, offset).line,
      state,
      time: tick?.time,
      evidence: tick?.evidence,
      outdated: outdated || undefined,
      caveat,
      heldBefore: heldBefore || undefined,
    })),
  };
}
