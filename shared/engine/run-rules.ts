import { titleSpan } from '../facts/sections';
import { isEnglish } from '../plan/language';
import { indexLines } from '../plan/lines';
import { LIMITS } from './limits';
import { rangeOf } from './ranges';
import { configuredSeverity, SEVERITIES } from './severity';
import { suppressionTest } from './suppressions';
import type { Finding, PlanContext, Problem, Rule, Severity } from './types';

/** Reported in place of a rule that threw. */
export const RULE_FAILED = 'plan/rule-failed';

export function runRules(context: PlanContext, rules: readonly Rule[]): Finding[] {
  const isSuppressed = suppressionTest(context.plan);
  const findings: Finding[] = [];
  let english: boolean | undefined;
  for (const rule of rules) {
    if (rule.kinds !== 'all' && !rule.kinds.includes(context.kind)) continue;
    const configured = configuredSeverity(context.config.rules, rule.id);
    if (configured === 'off') continue;
    if (rule.wording && !(english ??= isEnglish(context.plan))) continue;
    try {
      let count = 0;
      for (const problem of rule.check(context)) {
        if (isSuppressed(rule.id, problem.span.start)) continue;
        const isLast = ++count === LIMITS.findingsPerRule;
        const message = isLast ? `${problem.message} (Further findings of this rule are not listed.)` : problem.message;
        findings.push(
          toFinding(context, rule.id, configured ?? problem.severity ?? rule.severity, { ...problem, message }),
        );
        if (isLast) break;
      }
    } catch (error) {
      const message = `The rule ${rule.id} failed on this plan (${String(error)}), so its findings may be missing. The other rules ran.`;
      findings.push(toFinding(context, RULE_FAILED, 'info', { span: titleSpan(context.plan), message }));
    }
  }
  return findings.sort(
    (a, b) => a.span.start - b.span.start || SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity),
  );
}

function toFinding({ plan, path }: PlanContext, rule: string, severity: Severity, problem: Problem): Finding {
  return {
    rule,
    severity,
    message: problem.message,
    ...rangeOf(plan, problem.span),
    span: { start: problem.span.start, end: problem.span.end },
    related: (problem.related ?? []).map(({ span, message, file }) => ({
      file: file?.path ?? path,
      ...rangeOf(file ? indexLines(file.text) : plan, span),
      message,
    })),
    // Rules may pass model nodes as spans; a finding is plain data that can cross threads.
    fixes: (problem.fixes ?? []).map((fix) => ({
      ...fix,
      edits: fix.edits.map(({ start, end, text }) => ({ start, end, text })),
    })),
  };
}
