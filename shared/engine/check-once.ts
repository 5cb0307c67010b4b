import { rulesFor } from './for-kind';
import { type CheckInput, examine, type Examined } from './examine';
import type { CheckResult } from '../core/types';

/** The same result as `check`, for a process that ends soon: only the rules for the plan's kind are loaded. */
export function checkOnce(input: CheckInput): Promise<CheckResult> {
  return resultOf(examine(input));
}

export async function resultOf({ detection, resultBy }: Examined): Promise<CheckResult> {
  return resultBy(await rulesFor(detection.kind));
}
