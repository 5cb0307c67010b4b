import { type CheckInput, examine } from '../../../engine/examine';
import { rangeOf } from '../../../core/ranges';
import { configuredSeverity } from '../../../core/severity';
import { suppressionTest } from '../../../core/suppressions';
import type { PlanContext, Related } from '../../../core/types';
import { counted, quote } from '../../../base/quote';
import type { AuditResult, Endpoint, SourceFinding } from '../../../code/audit/types';
import { distinct, grouped, some } from '../../../base/markdown';
import { type Claim, claimsOf } from './claims';
import { Code, type Judgement } from './judge';
import { undeclaredWriter } from './rule';

export interface PlanCheck {
  /** How often the plan gives a piece of state to one owner. */
  readonly claims: number;
  /** How many of those could be judged against the code. */
  readonly matched: number;
  readonly unmatched: readonly { readonly line: number; readonly message: string }[];
  /** For how many of them the code has another writer that a comment or the configuration silences. */
  readonly silenced: number;
  /** On the plan, with the code as related places. */
  readonly findings: readonly SourceFinding[];
}

const MAX_RELATED = 10;

export function checkPlanAgainstCode(context: PlanContext, result: AuditResult): PlanCheck {
  const code = new Code(result);
  const claims = grouped(claimsOf(context), ({ state, owner }) => `${state}\n${owner}`.toLowerCase());
  const judged = claims.map(([claim]) => ({ claim, judgement: code.judge(claim) }));
  const unmatched = judged.flatMap(({ claim: { span, state, owner }, judgement }) =>
    judgement.verdict === 'unsure'
      ? {
          line: rangeOf(context.plan, span).line,
          message: `Whether ${quote(owner)} alone writes ${quote(state)} was not checked: ${judgement.reason}.`,
        }
      : [],
  );
  const isSuppressed = suppressionTest(context.plan);
  const findings = judged.flatMap(({ claim, judgement }) =>
    judgement.verdict === 'broken' && !isSuppressed(undeclaredWriter.id, claim.span.start)
      ? (findingOf(context, claim, judgement) ?? [])
      : [],
  );
  const silenced = judged.filter(({ judgement }) => judgement.verdict === 'broken').length - findings.length;
  return { claims: judged.length, matched: judged.length - unmatched.length, unmatched, silenced, findings };
}

function findingOf(
  { plan, path, config }: PlanContext,
  claim: Claim,
  { variable, rivals, own }: Extract<Judgement, { verdict: 'broken' }>,
): SourceFinding | undefined {
  const severity = configuredSeverity(config.rules, undeclaredWriter.id) ?? undeclaredWriter.severity;
  if (severity === 'off') return undefined;
  const names = distinct(rivals.map(({ owner }) => `\`${owner}\``));
  const writes = `${some(names, 3)} ${claim.isAim ? 'still ' : ''}${names.length > 1 ? 'write' : 'writes'}`;
  const related = ({ file, line, column, endLine, endColumn, owner }: Endpoint, lead = ''): Related => ({
    file,
    line,
    column,
    endLine,
    endColumn,
    message: `${lead}\`${owner}\` writes \`${variable.name}\` here.`,
  });
  return {
    rule: undeclaredWriter.id,
    severity: claim.isAim ? 'info' : severity,
    message: `The plan gives ${quote(claim.state)} to ${quote(claim.owner)} alone, but in the code ${writes} \`${variable.name}\`. Send that change through the owner, or correct the plan.`,
    file: path,
    ...rangeOf(plan, claim.span),
    related: [
      ...rivals.slice(0, MAX_RELATED).map((rival) => related(rival)),
      ...own.slice(0, 1).map((write) => related(write, 'As planned, ')),
    ],
    variables: [`${variable.container}.${variable.name}`],
  };
}

/** A file that the user names as a plan is read as one, even if it does not look like one. */
export function asPlan(input: CheckInput): PlanContext {
  const context = examine(input).context ?? examine({ ...input, kind: 'generic' }).context;
  if (!context) throw new Error('it cannot be read as a plan');
  return context;
}

/** One or two sentences for the user. */
export function planCheckSummary({ claims, matched, silenced, findings }: PlanCheck): string {
  if (claims === 0) return 'The plan gives no piece of state to one owner, so there was nothing to check.';
  const count = `Matched ${matched} of ${counted(claims, 'ownership claim')} to the code.`;
  if (matched === 0) return count;
  const broken = findings.length + silenced;
  if (broken === 0) return `${count} No other writer was found${matched < claims ? ' for those matched' : ''}.`;
  return `${count} The code has another writer for ${broken}${silenced > 0 ? ` (${silenced} silenced)` : ''}.`;
}
