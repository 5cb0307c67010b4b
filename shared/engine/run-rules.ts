import { perContext } from '../core/per-context';
import { titleSpan } from '../core/sections';
import { indexLines, positionAt } from '../document/lines';
import { LIMITS } from '../core/limits';
import { rangeOf } from '../core/ranges';
import { configuredSeverity, SEVERITIES } from '../core/severity';
import { SkipLog } from '../core/skip-log';
import { barTo, leniencyFor } from '../checks/standing/standing';
import { suppressionTest } from '../core/suppressions';
import type { Finding, Outcome, PlanContext, Problem, Rule, Severity } from '../core/types';
import { type Rate, runEach } from '../core/runner';

/** Reported in place of a rule that threw. */
export const RULE_FAILED = 'plan/rule-failed';

const suppressionsOf = perContext(({ plan }) => suppressionTest(plan));

/** What the user has switched a rule off with, for the whole of this file. */
export function switchedOffBy(context: PlanContext, rule: string): 'the configuration' | 'a comment' | undefined {
  if (configuredSeverity(context.config.rules, rule) === 'off') return 'the configuration';
  const isSuppressed = suppressionsOf(context);
  return isSuppressed(rule, 0) && isSuppressed(rule, context.plan.text.length) ? 'a comment' : undefined;
}

export function runRules(context: PlanContext, rules: readonly Rule[]): Outcome {
  const applicable = rules.filter(({ kinds }) => kinds === 'all' || kinds.includes(context.kind));
  const findings: Finding[] = [];
  const skipped = new SkipLog();
  runEach(
    applicable,
    context.config.rules,
    (rule, rate) => {
      if (switchedOffBy(context, rule.id)) return;
      const lacking = rule.needs?.find((port) => !context[port]);
      const bar = barTo(context, rule) ?? (lacking && context.unknown?.[lacking]);
      if (bar) skipped.add(rule.id, 'whole', bar);
      else if (!lacking) for (const finding of findingsOf(context, rule, rate, skipped)) findings.push(finding);
    },
    (rule, error) => {
      const message = `The rule ${rule.id} failed on this plan (${String(error)}), so its findings may be missing. The other rules ran.`;
      findings.push(toFinding(context, RULE_FAILED, 'info', { span: titleSpan(context.plan), message }));
      skipped.add(rule.id, 'whole', 'the check itself failed on this plan');
    },
  );
  findings.sort(
    (a, b) => a.span.start - b.span.start || SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity),
  );
  return { findings, skipped: skipped.list(applicable.map(({ id }) => id)) };
}

function* findingsOf(context: PlanContext, rule: Rule, rate: Rate, skipped: SkipLog): Iterable<Finding> {
  let count = 0;
  for (const report of rule.check(context)) {
    if (suppressionsOf(context)(rule.id, report.span.start)) continue;
    if ('passedOver' in report) {
      skipped.add(rule.id, 'part', report.passedOver, positionAt(context.plan, report.span.start).line);
      continue;
    }
    const weighed = weigh(context, rule, report, rate, skipped);
    if (!weighed) continue;
    const { severity, message } = weighed;
    if (++count < LIMITS.findingsPerRule) {
      yield toFinding(context, rule.id, severity, { ...report, message });
    } else {
      const last = `${message} (Further findings of this rule are not listed.)`;
      yield toFinding(context, rule.id, severity, { ...report, message: last });
      return skipped.add(rule.id, 'part', `a rule stops at ${LIMITS.findingsPerRule} findings`);
    }
  }
}

/** What is said of a problem in a plan of this standing, or undefined if it is not worth reporting there. */
function weigh(
  context: PlanContext,
  rule: Rule,
  problem: Problem,
  rate: Rate,
  skipped: SkipLog,
): Pick<Finding, 'severity' | 'message'> | undefined {
  const own = problem.severity ?? rule.severity;
  const { excuse } = problem;
  const leniency = leniencyFor(context, rule, { ...problem, severity: excuse ? 'info' : own });
  if (leniency?.effect && (leniency.effect === 'drop' || own === 'info' || excuse)) {
    if (leniency.reason) skipped.add(rule.id, 'part', leniency.reason);
    return undefined;
  }
  const reason = leniency?.reason ?? (own === 'info' ? undefined : excuse);
  const severity = rate(reason ? 'info' : own);
  if (reason && severity !== rate(own)) skipped.add(rule.id, 'advice', reason);
  return { severity, message: leniency?.remark ? `${problem.message} ${leniency.remark}` : problem.message };
}

function toFinding({ plan, path }: PlanContext, rule: string, severity: Severity, problem: Problem): Finding {
  return {
    rule,
    severity,
    message: problem.message,
    ...rangeOf(plan, problem.span),
    span: { start: problem.span.start, end: problem.span.end },
    ...(problem.site && { site: problem.site }),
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
