/** What running rules means, for plans and for source code alike. */

import { configuredSeverity, severityOf } from './severity';
import type { Config, Severity } from './types';

interface Rated {
  readonly id: string;
  readonly severity: Severity;
}

/** The severity of a problem, given the one that its rule chose for it, if any. */
export type Rate = (own?: Severity) => Severity;

/** Runs each rule that the configuration leaves on. One that throws does not stop the others. */
export function runEach<R extends Rated>(
  rules: readonly R[],
  settings: Config['rules'],
  run: (rule: R, rate: Rate) => void,
  onFailure: (rule: R, error: unknown) => void,
): void {
  for (const rule of rules) {
    const configured = configuredSeverity(settings, rule.id);
    if (configured === 'off') continue;
    try {
      run(rule, (own) => severityOf(rule.severity, own, configured));
    } catch (error) {
      onFailure(rule, error);
    }
  }
}
