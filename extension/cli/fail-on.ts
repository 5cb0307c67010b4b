import { isAtLeast } from '../../shared/core/severity';
import type { Severity } from '../../shared/core/types';
import type { Arguments, ExitCode, Option } from './command';
import type { Failures } from './targets';

const THRESHOLDS = ['error', 'warning', 'never'] as const;

export const FAIL_ON_OPTION: Option = {
  choices: THRESHOLDS,
  description: 'The least severity that gives exit code 1 (default: warning)',
};

/** Reads `--fail-on` before any work is done, and gives the exit code afterwards. */
export function exitCodeFor(
  args: Arguments,
): (findings: readonly { severity: Severity }[], failures: Failures) => ExitCode {
  const threshold = args.choice('fail-on', THRESHOLDS) ?? 'warning';
  return (findings, failures) => {
    if (failures.count > 0) return 2;
    return threshold !== 'never' && findings.some(({ severity }) => isAtLeast(severity, threshold)) ? 1 : 0;
  };
}
