import type { Config, Severity } from './types';

export const SEVERITIES: readonly Severity[] = ['error', 'warning', 'info'];

export function isAtLeast(severity: Severity, threshold: Severity): boolean {
  return SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(threshold);
}

/** `step/*` for `step/vague-action`. */
export const familyOf = (id: string): string => `${id.slice(0, id.indexOf('/'))}/*`;

/** What the configuration says of a rule: by its id, or else by `family/*`. */
export function configuredSeverity(rules: Config['rules'], id: string): Severity | 'off' | undefined {
  return rules[id] ?? rules[familyOf(id)];
}

/** The severity of one finding. The configured one takes the place of the rule's own, so that one changes nothing. */
export function severityOf(ofRule: Severity, ofProblem: Severity | undefined, configured = ofRule): Severity {
  return configured === ofRule ? (ofProblem ?? ofRule) : configured;
}
