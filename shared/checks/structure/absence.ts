import type { Problem } from '../../core/types';

/** A report that something is left unsaid. It is a warning only if nothing that the rule failed to read could be it. */
export function absence(isSure: boolean, message: string): Pick<Problem, 'severity' | 'message'> {
  return isSure
    ? { severity: 'warning', message }
    : { severity: 'info', message: `${message} Ignore this if it is there in other words.` };
}
