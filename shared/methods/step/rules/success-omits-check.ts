import { listed } from '../../../base/quote';
import { absence } from '../../../checks/structure/absence';
import type { PlanStep } from '../../../core/steps';
import type { Problem, Rule } from '../../../core/types';
import { perWholePlan, wholePlan, type WholePlan } from '../../../core/whole-plan';
import type { Edit, Plan } from '../../../document/model';
import { isUnwritten } from '../../../document/placeholders';
import { missionChecks, type MissionCheck } from '../facts';
import { maySetBar, statesCleanBar } from '../facts/checks';
import { commandsOf } from '../facts/mission-checks';
import { mayRepeatMore, repeats, spellsOut } from '../facts/repeats';
import { criteriaOf } from '../facts/texts';
import { samplePlan } from './support/samples';
import { counterpart, indentAt, linesAfter, partsNamed } from './support/tags';

/** What a step leaves out, and whether nothing in its criteria could stand for that. */
interface Omission {
  readonly step: PlanStep;
  readonly missing: readonly MissionCheck[];
  readonly isSure: boolean;
}

const gives = (step: PlanStep, check: MissionCheck): boolean => criteriaOf(step).some((line) => spellsOut(line, check));

/** Whether the plan's habit is to give the commands: some step gives all, and at most one gives none. */
function spellsChecksOut(steps: readonly PlanStep[], checks: readonly MissionCheck[]): boolean {
  const counts = steps.map((step) => checks.filter((check) => gives(step, check)).length);
  return counts.includes(checks.length) && counts.filter((count) => count === 0).length <= 1;
}

/** Where the mission lays down a policy, a check that it mentions elsewhere counts only if most steps treat it as one. */
function demandedOf(steps: readonly PlanStep[], checks: readonly MissionCheck[]): MissionCheck[] {
  const regular = checks.filter(({ standing }) => standing !== 'occasional');
  const single = regular.filter(({ runsAll }) => !runsAll);
  if (single.length === 0) return regular;
  if (!single.some(({ standing }) => standing === 'declared')) return single;
  const isHabit = (check: MissionCheck): boolean =>
    2 * steps.filter((step) => gives(step, check)).length > steps.length;
  return single.filter((check) => check.standing === 'declared' || isHabit(check));
}

const habitsOf = perWholePlan((context) => {
  const checks = missionChecks(context);
  const steps = wholePlan(context).steps.filter(
    (step) => criteriaOf(step).length > 0 && !criteriaOf(step).some(isUnwritten),
  );
  const demanded = demandedOf(steps, checks);
  const isSpeltOut = spellsChecksOut(steps, demanded);
  const omissions = steps.map((step): Omission => {
    const criteria = criteriaOf(step);
    const has = (check: MissionCheck): boolean => criteria.some((criterion) => repeats(criterion, check, checks));
    const missing = checks.some((check) => check.runsAll && has(check)) ? [] : demanded.filter((check) => !has(check));
    const isSure = missing.length > 0 && !criteria.some((criterion) => mayRepeatMore(criterion, checks, isSpeltOut));
    return { step, missing, isSure };
  });
  const neverRun = demanded.filter(
    (check) => steps.length > 1 && omissions.every(({ missing }) => missing.includes(check)),
  );
  return { checks, steps, demanded, omissions, neverRun, areAllSure: omissions.every(({ isSure }) => isSure) };
});

export const successOmitsCheck: Rule = {
  id: 'step/success-omits-check',
  severity: 'warning',
  kinds: ['step'],
  summary: "Each block's criteria repeat the mission's checks, at 0 errors and 0 warnings.",
  why: 'A step is verified by its own criteria alone, so a check that is not among them is not run. Other flags or paths count as the same check, and so do its tool or kind with a verdict ("clippy is silent"), "all gates green" and a command that the mission says runs them all. Where a criterion that the rule cannot place might stand for the check, the finding is advice. A check that no block repeats is reported once, in the mission. A block that names the checks without the bar gets advice, or a warning if every other block states it.',
  example: { bad: samplePlan({ success: '- [ ] src/fax.js no longer exists' }), good: samplePlan() },
  *check(context) {
    const whole = wholePlan(context);
    // Until the mission lays down a policy, step/clean-policy asks for one.
    if (!whole.mission || !maySetBar(whole.mission.content.inline)) return;
    const { checks, steps, demanded, omissions, neverRun, areAllSure } = habitsOf(context);
    const run = demanded.filter((check) => !neverRun.includes(check));
    // A command that no block runs may be no check at all, unless it is listed with one or is the only one of its kind.
    const isListed = ({ group, kind }: MissionCheck): boolean =>
      run.length === 0 ||
      run.some((check) => check.group === group) ||
      run.every((check) => kind && check.kind !== kind);
    if (whole.role !== 'part' && neverRun[0]) {
      const edits = whole.role === 'single' ? steps.map((step) => addition(context.plan, step, neverRun)) : [];
      const message = `No block's <success> runs ${listed(commandsOf(neverRun), 'or')}. Repeat the mission's checks in each, at 0 errors / 0 warnings.`;
      const fixes = edits.length > 0 ? [{ title: 'Add the checks to every block', edits }] : [];
      yield { span: neverRun[0], ...absence(areAllSure && neverRun.some(isListed), message), fixes };
    }
    for (const { step, missing: all, isSure } of omissions.filter(({ step: { file } }) => file === whole.current)) {
      // Where the others may name the checks in words of their own, a block that names none stands out.
      const standsOut = isSure && !areAllSure && all.length === demanded.length;
      const missing = standsOut ? all : all.filter((check) => !neverRun.includes(check));
      yield* missing.length > 0 ? inBlock(whole, { step, missing, isSure }) : withoutBar(step, checks, steps);
    }
  },
};

function addition(plan: Plan, { block }: PlanStep, checks: readonly MissionCheck[]): Edit {
  const last = block.criteria.at(-1) ?? block;
  const line = (name: string): string =>
    `${indentAt(plan, last.start)}- [ ] ${name} exits 0 with 0 errors / 0 warnings`;
  return linesAfter(plan, last.end, commandsOf(checks).map(line).join('\n'));
}

function* inBlock({ current, root }: WholePlan, { step, missing: checks, isSure }: Omission): Iterable<Problem> {
  const names = listed(commandsOf(checks));
  const [success] = partsNamed(step.block, 'success');
  if (!success) return;
  const message = `These criteria leave out ${names}, which the mission demands after every step. Add ${checks.length > 1 ? 'them' : 'it'} at 0 errors / 0 warnings.`;
  yield {
    span: success.open,
    ...absence(isSure, message),
    related: checks.map((check) => counterpart(current, root, check, 'The mission demands this check')),
    fixes: [{ title: `Add ${names}`, edits: [addition(current.plan, step, checks)] }],
  };
}

function* withoutBar(step: PlanStep, checks: readonly MissionCheck[], steps: readonly PlanStep[]): Iterable<Problem> {
  if (criteriaOf(step).some(maySetBar)) return;
  const entry = step.block.criteria.find(({ words }) => checks.some((check) => spellsOut(words.inline, check)));
  if (!entry) return;
  const message = 'A check can pass and still print warnings. Say here that it must end with 0 errors / 0 warnings.';
  const edit = { start: entry.end, end: entry.end, text: ' (0 errors / 0 warnings)' };
  const isOnly = steps.length > 2 && steps.every((other) => other === step || criteriaOf(other).some(statesCleanBar));
  const fixes = [{ title: 'Add "0 errors / 0 warnings"', edits: [edit] }];
  yield { span: entry.words, severity: isOnly ? 'warning' : 'info', message, fixes };
}
