import path from 'node:path';
import { faultMessage, progressPathOf } from '../../shared/progress/file';
import { addressKey, withoutLeftovers, withTicks } from '../../shared/progress/ticks';
import type { Evidence, Tick } from '../../shared/progress/types';
import { judge } from '../../shared/verify/judge';
import { commitMessage } from '../../shared/verify/report';
import type {
  CommandResult,
  CriterionReport,
  PreparedCriterion,
  PreparedStep,
  StepReport,
} from '../../shared/verify/types';
import { hashFiles, headCommit, treeDigest } from './git';
import { readProgress, updateProgress } from './progress-file';
import { runCommand } from './run-command';

const SHOWN_LINES = 60;
const SHOWN_CHARACTERS = 8000;

export interface VerifyOptions {
  /** The absolute path that the step's path counts from. Commands run there. */
  readonly root: string;
  readonly timeLimitSeconds?: number;
  readonly signal?: AbortSignal;
  onCommand?(command: string): void;
  onCriterion?(report: CriterionReport): void;
}

/**
 * Runs the commands of a step and records the evidence. The caller must first have shown `commandsOf(step)` to the
 * user and got their agreement. Rejects before anything runs if the progress file cannot be used.
 */
export async function verifyStep(step: PreparedStep, options: VerifyOptions): Promise<StepReport> {
  const { root } = options;
  const planFile = path.resolve(root, step.path);
  const { ticks: known, fault } = await readProgress(planFile);
  if (fault) throw new Error(faultMessage(progressPathOf(step.path), fault));
  // Taken first, so that a file which changes during the run makes the evidence stale.
  const [commit, hashes] = await Promise.all([headCommit(root), hashFiles(root)]);
  const files = { commit, tree: hashes && treeDigest(hashes, step.path) };

  const byHand = new Set(known.filter(({ evidence }) => !evidence).map(addressKey));
  const run = runner(options);
  const criteria: CriterionReport[] = [];
  for (const criterion of step.criteria) {
    const isTicked = criterion.boxTicked || byHand.has(addressKey(criterion.address));
    const report = await verifyCriterion(criterion, isTicked, run);
    if (report.outcome !== 'cancelled') {
      await updateProgress(planFile, (ticks) =>
        withoutLeftovers(recorded(ticks, criterion, report, files), step.addresses),
      );
    }
    criteria.push(report);
    options.onCriterion?.(report);
  }
  const complete =
    criteria.length > 0 && criteria.every(({ outcome }) => outcome === 'verified' || outcome === 'ticked');
  return {
    path: step.path,
    id: step.id,
    criteria,
    complete,
    commitMessage: complete ? commitMessage(step, (await readProgress(planFile)).ticks, files.tree) : undefined,
  };
}

type Run = (command: string) => Promise<CommandResult>;

/** A result is reused only while nothing else has run, since any command may change what the next one sees. */
function runner({ root, timeLimitSeconds, signal, onCommand }: VerifyOptions): Run {
  let last: { command: string; result: CommandResult } | undefined;
  return async (command) => {
    if (last?.command !== command) {
      if (!signal?.aborted) onCommand?.(command);
      last = { command, result: await runCommand(command, { folder: root, timeLimitSeconds, signal }) };
    }
    return last.result;
  };
}

async function verifyCriterion(criterion: PreparedCriterion, isTicked: boolean, run: Run): Promise<CriterionReport> {
  const { text, line, checks } = criterion;
  const runs: CriterionReport['runs'][number][] = [];
  let { forPerson } = criterion;
  for (const check of checks) {
    const ran = await run(check.command);
    if (ran.ended === 'cancelled') return { text, line, outcome: 'cancelled', runs };
    const { outcome, result } = judge(check, ran);
    runs.push({ command: check.command, result, ...(outcome !== 'passed' && { output: excerpt(ran) }) });
    if (outcome === 'failed') return { text, line, outcome, runs };
    if (outcome === 'undecided') forPerson ??= 'The output does not settle it.';
  }
  if (forPerson === undefined) return { text, line, outcome: 'verified', runs };
  return { text, line, outcome: isTicked ? 'ticked' : 'open', runs, forPerson };
}

/** Evidence replaces whatever was known. A run that settles nothing withdraws old evidence and keeps a person's tick. */
function recorded(
  ticks: readonly Tick[],
  { address }: PreparedCriterion,
  { outcome, runs }: CriterionReport,
  files: Pick<Evidence, 'commit' | 'tree'>,
): Tick[] {
  if (outcome !== 'verified' && outcome !== 'failed') {
    return ticks.filter((tick) => !tick.evidence || addressKey(tick) !== addressKey(address));
  }
  const evidence = {
    passed: outcome === 'verified',
    runs: runs.map(({ command, result }) => ({ command, result })),
    ...files,
  };
  return withTicks(ticks, [{ ...address, time: new Date().toISOString(), evidence }]);
}

function excerpt({ stdout, stderr }: CommandResult): string {
  const ends = [stdout, stderr].map((output) => {
    const whole = output.trimEnd().replace(/^[\r\n]+/, '');
    const end = whole.slice(-SHOWN_CHARACTERS).split('\n').slice(-SHOWN_LINES).join('\n');
    return end.length < whole.length ? `…\n${end}` : end;
  });
  return ends.filter(Boolean).join('\n');
}
