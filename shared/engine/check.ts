import { type CheckInput, examine, type Examined, once } from './examine';
import type { CheckResult } from '../core/types';
import { rulesOf } from './load';

export type { CheckInput };

export interface Analysis extends Omit<Examined, 'resultBy'> {
  result(): CheckResult;
}

/** `examine`, for a host that has awaited `loadRules`. */
export function analyse(input: CheckInput): Analysis {
  const { detection, context, plan, resultBy } = examine(input);
  return { detection, context, plan, result: once(() => resultBy(context ? rulesOf([context.method]) : [])) };
}

export function check(input: CheckInput): CheckResult {
  return analyse(input).result();
}
