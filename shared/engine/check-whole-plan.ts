import { baseName } from '../base/paths';
import { runRules } from './run-rules';
import type { Outcome, PlanContext, Skipped } from '../core/types';
import { contextFor, wholePlan } from '../core/whole-plan';
import { rulesFor } from './load';

/** The outcome of one file, and what a check leaves out of its whole plan. A reason that only some of its files have names the file. */
export async function checkWholePlan(context: PlanContext): Promise<{ own: Outcome; skipped: Skipped[] }> {
  const rules = await rulesFor(context.kind);
  const files = context.method.isTagged ? wholePlan(context).files.map((file) => contextFor(context, file)) : [context];
  const own = runRules(context, rules);
  const ofFiles = files.map((file) => ({
    name: baseName(file.path),
    skipped: (file.path === context.path ? own : runRules(file, rules)).skipped,
  }));
  const isCommon = ({ reason }: Skipped): boolean =>
    ofFiles.every(({ skipped }) => skipped.some((other) => other.reason === reason));
  const told = ofFiles.flatMap(({ name, skipped }, index) =>
    skipped.flatMap((entry) =>
      !isCommon(entry) ? { ...entry, reason: `in ${name}, ${entry.reason}` } : index === 0 ? entry : [],
    ),
  );
  return { own, skipped: told };
}
