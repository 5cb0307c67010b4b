import { counted } from '../../../shared/base/quote';
import { prepareUnit } from '../../../shared/checks/criteria/prepare';
import { progressOfUnits } from '../../../shared/checks/criteria/progress';
import { baselineSummary, criterionLines, summaryOf, visible } from '../../../shared/checks/criteria/report';
import type { Evasions, PreparedStep, StepReport } from '../../../shared/checks/criteria/types';
import type { PlanContext } from '../../../shared/core/types';
import { nextUnit, whyNothingIsNext } from '../../../shared/workflows/progress/next';
import { shellWord, verifyLine } from '../../../shared/workflows/progress/prompt';
import { evasionsOf } from '../../node/evasions';
import { POSIX_SHELL } from '../../node/process/run-command';
import { assertReadable, verifyStep } from '../../node/process/verify-step';
import { type Arguments, type Command, CommandError, ROOT_OPTION } from '../command';
import { findPlans, FORMAT_OPTION, FORMATS } from '../plans';
import { Failures, openProject } from '../targets';
import { print, printable, printJson } from '../terminal';
import {
  type Chosen,
  dueClosings,
  everyUnit,
  hasCriteria,
  hasRunnableUnits,
  isFinished,
  oneUnit,
  unitsInDoubt,
} from '../verify/choose';
import { agreedRun, RUN_OPTIONS, timeLimitOf } from '../verify/consent';
import { tickByHand } from '../verify/tick';

export const command: Command = {
  operands: '[plan]',
  description:
    'Run the commands that a step or task is checked by, and record the evidence\nThe plan is a file, or a folder with one unfinished plan. Exit code 0 means that all of them hold.',
  options: {
    root: { ...ROOT_OPTION, description: 'The workspace, where commands run (default: as for check)' },
    format: FORMAT_OPTION,
    step: { value: 'ID', description: 'A step or task (default: the next, and finished ones whose evidence is stale)' },
    all: { description: 'Every finished step again, for CI. With --baseline, every unfinished one' },
    baseline: { description: 'Before the work: name the criteria that hold already. Exits 1 if all do' },
    since: {
      value: 'REF',
      description: 'Where the work began, for new suppressions and lost tests (default: as for diff)',
    },
    ...RUN_OPTIONS,
    tick: { value: 'N,…', description: 'Run nothing; tick these criteria by hand, counted from 1' },
  },

  async run(args) {
    const isJson = args.choice('format', FORMATS) === 'json';
    const baseline = args.flag('baseline');
    timeLimitOf(args);
    const failures = new Failures();
    const { root, plans } = plansToVerify(args, failures);
    if (failures.count > 0) return 2;
    const chosen = await choose(root, plans, args);
    const work = chosen.map((each) => ({
      ...each,
      step: prepareUnit(each.context, each.unit, { posixShell: POSIX_SHELL, root }),
    }));
    for (const { step } of work) assertReadable(root, step);
    if (args.text('tick') !== undefined) {
      if (!work[0]) throw new CommandError('No step is open. Name one with --step.');
      const outcome = await tickByHand(work[0].context, work[0].step, root, args);
      if (isJson) printJson({ version: 1, ...outcome });
      else print(outcome.ticked.map((text) => `Ticked by hand: ${visible(text)}`).join('\n'));
      return 0;
    }
    const evasions = new Map<PlanContext, Evasions>();
    for (const context of baseline ? [] : new Set(work.map((each) => each.context)))
      evasions.set(context, await evasionsOf(root, context, args.text('since')));
    const options = await agreedRun(
      work.map(({ step }) => step),
      root,
      args,
    );

    const reports: StepReport[] = [];
    for (const { context, step } of work) {
      if (options.signal.aborted) break;
      const report = await verifyStep(step, {
        ...options,
        baseline,
        evasions: evasions.get(context),
        onCriterion: isJson ? undefined : (criterion) => print(criterionLines(criterion).join('\n')),
      });
      reports.push(report);
      const isLast = step === work.at(-1)?.step;
      const mayCommit =
        isLast &&
        !work.at(-1)?.isStale &&
        work.at(-1)?.unit.form !== 'closing' &&
        !args.flag('all') &&
        reports.every(({ complete }) => complete);
      const summary = baseline ? baselineSummary(report) : summaryOf(report) + advice(step, report, mayCommit);
      if (!isJson) print(printable(`\n${summary}${isLast ? '' : '\n'}`));
    }
    const amiss = reports.find((report) =>
      baseline ? report.provesNothing || report.criteria.length === 0 : !report.complete,
    );
    const stale = work.filter(({ isStale }) => isStale).map(({ step: { path, id } }) => ({ path, id }));
    const unverifiable = baseline ? [] : plans.flatMap(withoutCriteria);
    if (isJson) printJson({ version: 1, step: amiss ?? reports.at(-1) ?? null, steps: reports, stale, unverifiable });
    else if (work.length === 0) print(nothingToRun(plans, args));
    if (!isJson && unverifiable.length > 0 && (work.length === 0 || args.flag('all')))
      print(`Not verified, for want of a command with a result: ${counted(unverifiable.length, 'finished task')}.`);
    const isStuck = work.length === 0 && !args.flag('all') && plans.some(hasBlockedWork);
    return options.signal.aborted ? 2 : amiss || isStuck ? 1 : 0;
  },
};

/** In a folder, a step plan is meant before any ordinary one, and one whose tasks have checks before the rest. */
function plansToVerify(args: Arguments, failures: Failures): { root: string; plans: PlanContext[] } {
  const project = openProject(args.root(), failures);
  const found = findPlans(args, project, failures).filter(hasCriteria);
  const tagged = found.filter(({ method }) => method.isTagged);
  const meant = [tagged, found.filter(hasRunnableUnits)].find(({ length }) => length > 0);
  const plans = meant && !args.flag('all') && args.operands.length <= 1 ? meant : found;
  for (const context of plans) for (const fault of progressOfUnits(context).faults) failures.add(context.path, fault);
  if (plans.length === 0 && failures.count === 0) {
    throw new CommandError(
      'Nothing can be verified. A task needs "Run:" and "Expected:" lines, a <verify> element or a criterion with a command.',
    );
  }
  return { root: project.root, plans };
}

async function choose(root: string, plans: readonly PlanContext[], args: Arguments): Promise<Chosen[]> {
  const [name, all, baseline, ticks] = [
    args.text('step'),
    args.flag('all'),
    args.flag('baseline'),
    args.text('tick') !== undefined,
  ];
  if (all && name !== undefined) throw new CommandError('Give --all or --step, not both.');
  if (ticks && (all || baseline)) throw new CommandError('--tick goes with neither --all nor --baseline.');
  if (all && baseline) return everyUnit(plans, ({ done }) => !done);
  if (all) {
    const finished = plans.filter((context) => !nextUnit(context) && progressOfUnits(context).units.length > 0);
    return [...everyUnit(plans, isFinished), ...finished.flatMap(dueClosings)];
  }
  if (name === undefined && !baseline && !ticks) return unitsInDoubt(root, plans);
  if (name === undefined && plans.length === 1 && !plans.some(hasRunnableUnits)) return plans.flatMap(dueClosings);
  const chosen = oneUnit(plans, name);
  const done = everyUnit(baseline ? plans : [], (progress) => progress.done);
  if (done.some(({ unit }) => unit === chosen[0]?.unit))
    throw new CommandError(`${name} is done already, and a baseline is taken before the work.`);
  return chosen;
}

const hasBlockedWork = (context: PlanContext): boolean =>
  progressOfUnits(context).units.some(({ done, unit }) => !done && unit.state === 'blocked');

function withoutCriteria(context: PlanContext): { path: string; id: string }[] {
  const bare = progressOfUnits(context).units.filter(
    ({ unit, done, criteria }) => done && !unit.step && criteria.length === 0,
  );
  return bare.map(({ unit }) => ({ path: context.path, id: unit.id }));
}

function nothingToRun(plans: readonly PlanContext[], args: Arguments): string {
  if (args.flag('all') && !args.flag('baseline')) return 'No step is finished yet, so nothing was run.';
  const unfinished = plans.find((context) => progressOfUnits(context).units.some(({ done }) => !done));
  return unfinished ? printable(whyNothingIsNext(unfinished)) : 'Every step is done. Use --step to verify one again.';
}

function advice({ type, isMarkedDone }: PreparedStep, report: StepReport, mayCommit: boolean): string {
  const { path, id, criteria, commitMessage } = report;
  if (commitMessage && mayCommit) {
    const paragraphs = commitMessage.split('\n\n').map((paragraph) => `-m ${shellWord(paragraph)}`);
    const mark = type === 'task' && !isMarkedDone ? '\nIf all its work is done, mark it so in the plan.' : '';
    return `${mark}\n\nTo commit it, stage its changes and run:\n\ngit commit ${paragraphs.join(' ')}`;
  }
  const open = criteria.flatMap(({ outcome }, index) => (outcome === 'open' ? [index + 1] : []));
  return open.length === 0 ? '' : `\nOnce a person has checked those: ${verifyLine(path, id)} --tick ${open.join(',')}`;
}
