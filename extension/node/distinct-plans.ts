import type { Plan } from '../../shared/document/model';
import { Batch } from '../../shared/engine/batch';
import { type CheckInput, examine } from '../../shared/engine/examine';
import type { PlanContext } from '../../shared/core/types';
import { taskCount } from '../../shared/checks/tasks/units';
import { relativePath } from './disk/paths';
import type { Project } from './project';
import { readTextFile } from './disk/text-file';
import { wholePlan } from '../../shared/core/whole-plan';
import { methodByTags } from '../../shared/engine/detect';

export interface Target {
  readonly file: string;
  /** Named itself, rather than found in a folder or by a glob. */
  readonly named: boolean;
}

/** The plans among some files. A plan in several files counts once. */
export function distinctPlans(
  project: Project,
  targets: readonly Target[],
  onFailure: (name: string, cause: unknown) => void,
): PlanContext[] {
  const plans = new Map<string, PlanContext>();
  const batch = new Batch();
  for (const { file, named } of targets) {
    const name = relativePath(project.root, file);
    try {
      const input = project.inputFor(file, project.workspace.read(name) ?? readTextFile(file).text);
      const { context, detection, plan } = examine({ ...input, batch });
      const found = context ?? (named ? withWork(forced(input, plan())) : undefined);
      if (found) plans.set(found.method.isTagged ? wholePlan(found).root.path : found.path, found);
      else if (named) onFailure(name, `no step or task to count; ${detection.reason}`);
    } catch (error) {
      onFailure(name, error);
    }
  }
  return [...plans.values()];
}

const forced = (input: CheckInput, plan: Plan): PlanContext | undefined =>
  examine({ ...input, kind: methodByTags(plan)?.id ?? 'generic' }).context;

/** Whoever names a file wants its steps or tasks counted, even where it is not checked as a plan. */
const withWork = (context: PlanContext | undefined): PlanContext | undefined =>
  context && (context.method.isTagged || taskCount(context.plan, context).total > 0) ? context : undefined;

/** A file that the user names as a plan is read as one, whatever it looks like. */
export function planAt(project: Project, file: string): PlanContext {
  const input = project.inputFor(
    file,
    project.workspace.read(relativePath(project.root, file)) ?? readTextFile(file).text,
  );
  const { context, plan } = examine(input);
  const found = context ?? forced(input, plan());
  if (!found) throw new Error('this is no plan');
  return found;
}
