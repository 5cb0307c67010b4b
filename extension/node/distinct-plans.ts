import { analyse } from '../../shared/engine/check';
import type { PlanContext } from '../../shared/engine/types';
import { wholePlan } from '../../shared/facts/step';
import { relativePath } from './paths';
import type { Project } from './project';
import { readTextFile } from './text-file';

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
  for (const { file, named } of targets) {
    const name = relativePath(project.root, file);
    try {
      const input = project.inputFor(file, project.workspace.read(name) ?? readTextFile(file).text);
      const { context, detection, plan } = analyse(input);
      // Whoever names a file with tasks wants them counted, plan or not.
      const found =
        context ?? (named && plan().tasks.length > 0 ? analyse({ ...input, kind: 'generic' }).context : undefined);
      if (found) plans.set(found.kind === 'step' ? wholePlan(found).root.path : found.path, found);
      else if (named) onFailure(name, `not a plan: ${detection.reason}`);
    } catch (error) {
      onFailure(name, error);
    }
  }
  return [...plans.values()];
}
