import type { Config, Severity } from './types';

export const SEVERITIES: readonly Severity[] = ['error', 'warning', 'info'];

export function isAtLeast(severity: Severity, threshold: Severity): boolean {
  return SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(threshold);
}

/** What the configuration says of a rule: by its id, or else by `family/*`. */
export function configuredSeverity(rules: Config['rules'], id: string): Severity | 'off' | undefined {
  return rules[id] ?? rules[`${id.slice(0, id.indexOf('/'))}/*`];
}
