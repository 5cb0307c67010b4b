import type { PlanContext, PlanKind } from '../../core/types';
import { positionAt } from '../../document/lines';
import { progressOf, type StepProgress } from '../../records/ticks/progress';
import type { CriterionState, Evidence } from '../../records/ticks/types';
import type { PlanStep } from '../../core/steps';
import { wholePlan } from '../../core/whole-plan';

/** The digest of the files as they are now, for the plan file at a path; see `stateOf`. */
export type TreeOf = (path: string) => string | undefined;

export interface WholeProgress {
  /** In the order of execution. */
  readonly steps: ReadonlyMap<PlanStep, StepProgress>;
  /** Why the picture is incomplete: a part or a progress file cannot be read. */
  readonly faults: readonly string[];
}

/** The progress of all files of a tagged plan. */
export function progressOfSteps(context: PlanContext, treeOf?: TreeOf): WholeProgress {
  const { files, steps, parts } = wholePlan(context);
  const read = files.map((file) => progressOf({ ...file, ownFiles: context.ownFiles }, treeOf?.(file.path)));
  const inOrder = read.flatMap((progress) => progress.steps);
  return {
    steps: new Map(steps.map((step, index) => [step, inOrder[index] as StepProgress])),
    faults: [
      ...parts.filter(({ file }) => !file).map(({ path }) => `${path} cannot be read, so its steps are missing.`),
      ...read.flatMap(({ fault }) => fault ?? []),
    ],
  };
}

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
}

export interface StepStatus {
  readonly id: string;
  readonly number: number;
  readonly title: string;
  readonly file: string;
  readonly line: number;
  readonly done: boolean;
  readonly finishedByCvm: boolean;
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
  readonly faults: readonly string[];
}

/** How far any plan has come, as plain data. */
export function planStatus(context: PlanContext, treeOf?: TreeOf): PlanStatus {
  const { path, kind, method, dialect, plan } = context;
  const tally = (list: readonly { done: boolean }[]): PlanStatus['tasks'] => ({
    total: list.length,
    done: list.filter(({ done }) => done).length,
  });
  if (!method.isTagged) return { path, kind, dialect, tasks: tally(plan.tasks), faults: [] };
  const { root, type } = wholePlan(context);
  const { steps, faults } = progressOfSteps(context, treeOf);
  return {
    path: root.path,
    kind,
    dialect: type,
    tasks: tally([...steps.values()].flatMap(({ criteria }) => criteria)),
    steps: [...steps].map(([step, progress]) => stepStatus(step, progress)),
    faults,
  };
}

function stepStatus({ id, number, title, file, block }: PlanStep, progress: StepProgress): StepStatus {
  return {
    id,
    number,
    title,
    file: file.path,
    line: positionAt(file.plan, block.start).line,
    done: progress.done,
    finishedByCvm: progress.finishedByCvm,
    criteria: progress.criteria.map(({ entry, state, tick, outdated, caveat }) => ({
      text: entry.words.inline.text,
      line: positionAt(file.plan, entry.start).line,
      state,
      time: tick?.time,
      evidence: tick?.evidence,
      outdated: outdated || undefined,
      caveat,
    })),
  };
}
