import { undeclaredWriter } from '../../shared/workflows/audit-report/plan-check/rule';
import { INVALID_CONFIG } from '../../shared/engine/config';
import { RULE_FAILED } from '../../shared/engine/run-rules';
import type { Rule } from '../../shared/core/types';
import { sourceRules } from '../../shared/code/audit';
import { loadRules } from '../../shared/engine/load';

type Sample = string | Readonly<Record<string, string>>;

export interface Documented
  extends Pick<Rule, 'id' | 'severity' | 'summary' | 'why'>, Partial<Pick<Rule, 'kinds' | 'wording'>> {
  readonly example?: Omit<Rule['example'], 'bad' | 'good'> & { readonly bad: Sample; readonly good: Sample };
}

export async function configurableRules(): Promise<Documented[]> {
  return [...(await loadRules()), ...sourceRules, undeclaredWriter];
}

/** Findings that the engine itself reports. */
export const ENGINE_NOTICES: readonly Documented[] = [
  {
    id: INVALID_CONFIG,
    severity: 'error',
    summary: '`.planwarden.json` is valid.',
    why: 'Whatever is valid in the file still applies. An unknown key or rule is a warning only. On the command line an error gives exit code 2. See [configuration](../../configuration.md).',
  },
  {
    id: RULE_FAILED,
    severity: 'info',
    summary: 'Every rule ran to its end.',
    why: 'This is a fault in Planwarden, not in the plan. The message names the rule whose findings may be missing; the other rules ran.',
  },
];
