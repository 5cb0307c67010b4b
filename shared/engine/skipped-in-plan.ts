import { baseName } from '../base/paths';
import { runRules } from '../core/run-rules';
import type { PlanContext, Skipped } from '../core/types';
import { contextFor, wholePlan } from '../core/whole-plan';
import { rulesFor } from './load';

/** What a check leaves out of a whole plan. A reason that only some of its files have names the file. */
export async function skippedInPlan(context: PlanContext): Promise<Skipped[]> {
  const rules = await rulesFor(context.kind);
  const files = context.method.isTagged ? wholePlan(context).files.map((file) => contextFor(context, file)) : [context];
  const ofFiles = files.map((file) => ({ name: baseName(file.path), skipped: runRules(file, rules).skipped }));
  const isCommon = ({ reason }: Skipped): boolean =>
    ofFiles.every(({ skipped }) => skipped.some((other) => other.reason === reason));
  return ofFiles.flatMap(({ name, skipped }, index) =>
    skipped.flatMap((entry) =>
      !isCommon(entry) ? { ...entry, reason: `in ${name}, ${entry.reason}` } : index === 0 ? entry : [],
    ),
  );
}
