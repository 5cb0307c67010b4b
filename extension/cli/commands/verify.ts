import path from 'node:path';
import { createInterface } from 'node:readline';
import type { PlanContext } from '../../../shared/core/types';
import { firstUnfinishedStep, shellWord } from '../../../shared/workflows/progress/next';
import { progressOfSteps } from '../../../shared/workflows/progress/status';
import { withDone } from '../../../shared/records/ticks/ticks';
import { counted, listed } from '../../../shared/base/quote';
import { prepareStep } from '../../../shared/checks/criteria/prepare';
import { commandsOf, criterionLines, summaryOf, visible } from '../../../shared/checks/criteria/report';
import type { PreparedStep, StepReport } from '../../../shared/checks/criteria/types';
import { currentStatus } from '../../node/plan-status';
import { updateProgress } from '../../node/disk/progress-file';
import { DEFAULT_TIME_LIMIT_SECONDS, POSIX_SHELL } from '../../node/process/run-command';
import { assertReadable, verifyStep } from '../../node/process/verify-step';
import { type Arguments, type Command, CommandError, ROOT_OPTION } from '../command';
import { findPlans, FORMAT_OPTION, FORMATS, namedStep } from '../plans';
import { Failures, openProject } from '../targets';
import { print, printable, printJson } from '../terminal';
import type { PlanStep } from '../../../shared/core/steps';
import { wholePlan } from '../../../shared/core/whole-plan';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

export const command: Command = {
  operands: '[plan]',
  description:
    "Run the commands in a step's criteria and record the evidence\nThe plan is a file, or a folder with one unfinished step plan. Exit code 0 means that the step is done.",
  options: {
    root: { ...ROOT_OPTION, description: 'The workspace, where commands run (default: as for check)' },
    format: FORMAT_OPTION,
    step: {
      value: 'ID',
      description: 'An id or number (default: the first unfinished step, and those with stale evidence)',
    },
    yes: { description: 'Run the commands without asking' },
    timeout: { value: 'SECONDS', description: `For each command (default: ${DEFAULT_TIME_LIMIT_SECONDS})` },
    tick: { value: 'N,…', description: 'Run nothing; tick these criteria by hand, counted from 1' },
  },

  async run(args) {
    const isJson = args.choice('format', FORMATS) === 'json';
    const timeLimitSeconds = Number(args.text('timeout') ?? DEFAULT_TIME_LIMIT_SECONDS);
    if (!(timeLimitSeconds > 0)) throw new CommandError('--timeout must be a number of seconds above 0');
    const failures = new Failures();
    const { root, plans } = stepPlans(args, failures);
    if (failures.count > 0) return 2;
    const name = args.text('step');
    const chosen = chooseStep(plans, name);
    const current = chosen && prepareStep(chosen.context, chosen.step, POSIX_SHELL);
    const numbers = args.text('tick');
    if (numbers !== undefined) {
      if (!current) throw new CommandError('No step is open. Name one with --step.');
      assertReadable(root, current);
      const ticked = await tickByHand(root, current, numbers);
      if (isJson) printJson({ version: 1, ticked });
      else print(ticked.map((text) => `Ticked by hand: ${visible(text)}`).join('\n'));
      return 0;
    }
    const doubtful = name === undefined ? await doubtfulSteps(root, chosen ? [chosen.context] : plans) : [];
    const steps = [...doubtful, ...(current ? [current] : [])];
    for (const step of steps) assertReadable(root, step);
    await obtainConsent(steps, root, args.flag('yes'));

    const stop = new AbortController();
    for (const signal of STOP_SIGNALS) process.on(signal, () => stop.abort());
    const reports: StepReport[] = [];
    for (const step of steps) {
      if (stop.signal.aborted) break;
      const report = await verifyStep(step, {
        root,
        timeLimitSeconds,
        signal: stop.signal,
        onCriterion: isJson ? undefined : (criterion) => print(criterionLines(criterion).join('\n')),
      });
      reports.push(report);
      const mayCommit = step === current && reports.every(({ complete }) => complete);
      if (!isJson)
        print(printable(`\n${summaryOf(report)}${advice(report, mayCommit)}${step === steps.at(-1) ? '' : '\n'}`));
    }
    const unfinished = reports.find(({ complete }) => !complete);
    const stale = doubtful.map(({ path: file, id }) => ({ path: file, id }));
    if (isJson) printJson({ version: 1, step: unfinished ?? reports.at(-1) ?? null, steps: reports, stale });
    else if (steps.length === 0) print('Every step is done. Use --step to verify one again.');
    return stop.signal.aborted ? 2 : unfinished ? 1 : 0;
  },
};

function stepPlans(args: Arguments, failures: Failures): { root: string; plans: PlanContext[] } {
  const project = openProject(args.root(), failures);
  const plans = findPlans(args, project, failures).filter(
    (context) => context.method.isTagged && wholePlan(context).steps.length > 0,
  );
  for (const context of plans) for (const fault of progressOfSteps(context).faults) failures.add(context.path, fault);
  if (plans.length === 0 && failures.count === 0) {
    throw new CommandError('No step plan was found. Only criteria in the <success> tag of a <block> can be verified.');
  }
  return { root: project.root, plans };
}

function chooseStep(
  plans: readonly PlanContext[],
  name?: string,
): { context: PlanContext; step: PlanStep } | undefined {
  const candidates = name === undefined ? plans.filter(firstUnfinishedStep) : plans;
  if (candidates.length > 1) {
    throw new CommandError(
      `Name one plan: ${listed(
        candidates.map((context) => wholePlan(context).root.path),
        'or',
      )}.`,
    );
  }
  const [context] = candidates;
  const step = context && (name === undefined ? firstUnfinishedStep(context) : namedStep(context, name));
  return context && step && { context, step };
}

interface StepName {
  readonly path: string;
  readonly id: string;
}

/** Finished steps whose evidence is stale, or could be without our noticing. */
async function doubtfulSteps(root: string, plans: readonly PlanContext[]): Promise<PreparedStep[]> {
  const statuses = await currentStatus(root, plans);
  return plans.flatMap((context, index) =>
    wholePlan(context)
      .steps.filter((_, position) => {
        const status = statuses[index]?.steps?.[position];
        return status?.done && status.criteria.some(({ state, caveat }) => state === 'stale' || caveat);
      })
      .map((step) => prepareStep(context, step, POSIX_SHELL)),
  );
}

function commandLineFor({ path: file, id }: StepName): string {
  return `planwarden verify ${shellWord(file)} --step ${shellWord(id)}`;
}

async function obtainConsent(steps: readonly PreparedStep[], root: string, given: boolean): Promise<void> {
  const running = steps.filter((step) => commandsOf(step).length > 0);
  if (running.length === 0) return;
  for (const step of running) {
    const commands = commandsOf(step);
    const heading = `Step ${step.id} of ${step.path} has ${counted(commands.length, 'command')} to run in ${root}:`;
    process.stderr.write(`${[heading, ...commands.map((line) => `  $ ${line}`)].map(visible).join('\n')}\n\n`);
  }
  if (given) return;
  if (!process.stdin.isTTY) throw new CommandError('Nothing was run. Read the commands above, then add --yes.');
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await new Promise<string>((resolve) => {
    terminal.on('close', () => resolve('')).question('Run them? [y/N] ', resolve);
  });
  terminal.close();
  if (!/^y(?:es)?$/i.test(answer.trim())) throw new CommandError('Nothing was run.');
}

async function tickByHand(root: string, step: PreparedStep, numbers: string): Promise<string[]> {
  const criteria = numbers.split(',').map((number) => {
    const criterion = step.criteria[Number(number) - 1];
    if (criterion) return criterion;
    throw new CommandError(
      `--tick takes numbers from 1 to ${step.criteria.length} for step ${step.id}, not "${number}"`,
    );
  });
  const time = new Date().toISOString();
  await updateProgress(path.resolve(root, step.path), (ticks) =>
    criteria.reduce((sofar, { address }) => withDone(sofar, address, true, time), ticks),
  );
  return criteria.map(({ text }) => text);
}

function advice({ path: file, id, criteria, commitMessage }: StepReport, mayCommit: boolean): string {
  if (commitMessage && mayCommit) {
    const paragraphs = commitMessage.split('\n\n').map((paragraph) => `-m ${shellWord(paragraph)}`);
    return `\n\nTo commit it, stage its changes and run:\n\ngit commit ${paragraphs.join(' ')}`;
  }
  const open = criteria.flatMap(({ outcome }, index) => (outcome === 'open' ? [index + 1] : []));
  if (open.length === 0) return '';
  return `\nOnce a person has checked those: ${commandLineFor({ path: file, id })} --tick ${open.join(',')}`;
}
