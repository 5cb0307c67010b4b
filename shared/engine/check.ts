import { RULES } from './rules';
import { type CheckInput, examine, type Examined, once } from './examine';
import type { CheckResult } from '../core/types';

export type { CheckInput };

export interface Analysis extends Omit<Examined, 'resultBy'> {
  result(): CheckResult;
}

/** `examine`, with every rule at hand. */
export function analyse(input: CheckInput): Analysis {
  const { detection, context, plan, resultBy } = examine(input);
  return { detection, context, plan, result: once(() => resultBy(RULES)) };
}

export function check(input: CheckInput): CheckResult {
  return analyse(input).result();
}
