import { RULE_FAILED } from '../engine/run-rules';
import { configuredSeverity } from '../engine/severity';
import { suppressionTest } from '../engine/suppressions';
import type { Finding, PlanContext } from '../engine/types';
import { perContext } from '../facts/per-context';
import { isEnglish } from '../plan/language';
import { RULES } from '../rules';

/** One file of a plan, after its check. */
export interface CheckedFile {
  readonly context: PlanContext;
  readonly findings: readonly Finding[];
}

export const NOT_ENGLISH = 'Its rules read English, and the plan is in another language.';

const WORDING_RULES = new Set(RULES.filter(({ wording }) => wording).map(({ id }) => id));

export const inEnglish: (context: PlanContext) => boolean = perContext(({ plan }) => isEnglish(plan));
const suppressions = perContext(({ plan }) => suppressionTest(plan));

/** Why a rule's silence about a file proves nothing, if there is a reason. */
export function whySkipped(rule: string, { context, findings }: CheckedFile): string | undefined {
  if (configuredSeverity(context.config.rules, rule) === 'off') return `${rule} is switched off in the configuration.`;
  // A comment that reaches both ends covers the file. One on a line only overrules a finding that the author has seen.
  const isSuppressed = suppressions(context);
  if (isSuppressed(rule, 0) && isSuppressed(rule, context.plan.text.length))
    return `${rule} is switched off by a comment.`;
  if (WORDING_RULES.has(rule) && !inEnglish(context)) return NOT_ENGLISH;
  if (rule.startsWith('workspace/') && !context.workspace) return 'The plan is in no open folder to compare it with.';
  const hasFailed = findings.some((found) => found.rule === RULE_FAILED && found.message.includes(` ${rule} `));
  return hasFailed ? `${rule} failed on this plan.` : undefined;
}
