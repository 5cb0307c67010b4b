import path from 'node:path';
import { faultMessage, progressPathOf } from '../../../shared/records/ticks/file';
import { addressKey, blindSpot, isOutdated, withoutLeftovers, withTicks } from '../../../shared/records/ticks/ticks';
import type { Evidence, Tick } from '../../../shared/records/ticks/types';
import { judge } from '../../../shared/checks/criteria/judge';
import { commitMessage } from '../../../shared/checks/criteria/report';
import type {
  Check,
  CommandResult,
  Probe,
  CriterionReport,
  PreparedCriterion,
  PreparedStep,
  StepReport,
} from '../../../shared/checks/criteria/types';
import { escapesDigest, hashFiles, headCommit, treeDigest } from '../git/git';
import { readTextIfPresent } from '../disk/text-file';
import { readProgress, updateProgress } from '../disk/progress-file';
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
  assertReadable(root, step);
  const { ticks: known, fault } = await readProgress(planFile);
  if (fault) throw new Error(faultMessage(progressPathOf(step.path), fault));
  // Taken first, so that a file which changes during the run makes the evidence stale.
  const [commit, hashes] = await Promise.all([headCommit(root), hashFiles(root)]);
  const tree = hashes && treeDigest(hashes, step.path);

  const byHand = new Map(known.filter(({ evidence }) => !evidence).map((tick) => [addressKey(tick), tick]));
  const run = runner(options);
  const criteria: CriterionReport[] = [];
  let caveat: string | undefined;
  for (const criterion of step.criteria) {
    const { address, boxTicked, checks } = criterion;
    const tick = byHand.get(addressKey(address));
    const isTicked = tick ? !isOutdated(tick, address) : boxTicked;
    const unwatched =
      hashes && checks.flatMap(({ operands }) => operands).find((name) => escapesDigest(root, hashes, step.path, name));
    const files = { commit, tree, unwatched };
    const report = await verifyCriterion(criterion, isTicked, run);
    if (report.outcome !== 'cancelled') {
      await updateProgress(planFile, (ticks) =>
        withoutLeftovers(recorded(ticks, criterion, report, files), step.addresses),
      );
    }
    if (report.outcome === 'verified') caveat ??= blindSpot(files, tree);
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
    caveat,
    commitMessage: complete ? commitMessage(step, (await readProgress(planFile)).ticks, tree) : undefined,
  };
}

/** A command from a file that did not decode cleanly is not the one that its author typed. */
export function assertReadable(root: string, step: PreparedStep): void {
  const fault = readTextIfPresent(path.resolve(root, step.path))?.encoding.fault;
  if (fault) throw new Error(`${step.path}: ${fault}. Nothing was run.`);
}

interface Runner {
  check(check: Check): Promise<CommandResult>;
  probe(command: string): Promise<CommandResult>;
}

/** A result is reused only while nothing else has run, since any command may change what the next one sees. */
function runner({ root, timeLimitSeconds, signal, onCommand }: VerifyOptions): Runner {
  const options = { folder: root, timeLimitSeconds, signal };
  let last: { command: string; result: CommandResult } | undefined;
  return {
    async check({ command, feeders }) {
      if (last?.command !== command) {
        if (!signal?.aborted) onCommand?.(command);
        last = { command, result: await runCommand(command, { ...options, watchPipe: feeders.length > 0 }) };
      }
      return last.result;
    },
    probe: (command) => runCommand(command, options),
  };
}

/** The first of a check's probes that gives cause for doubt, or `cancelled`. */
async function failedProbe({ probes }: Check, run: Runner): Promise<Probe | 'cancelled' | undefined> {
  const names = ({ stdout }: CommandResult): string => stdout.split('\n').sort().join('\n');
  for (const probe of probes) {
    const ran = await run.probe(probe.command);
    const other = probe.sameAs === undefined ? undefined : await run.probe(probe.sameAs);
    if (ran.ended === 'cancelled' || other?.ended === 'cancelled') return 'cancelled';
    const holds = other ? names(ran) === names(other) : ran.stdout.trim() !== '';
    if (ran.ended !== 'exited' || !holds) return probe;
  }
  return undefined;
}

async function verifyCriterion(criterion: PreparedCriterion, isTicked: boolean, run: Runner): Promise<CriterionReport> {
  const { text, line, checks } = criterion;
  const runs: CriterionReport['runs'][number][] = [];
  let { forPerson } = criterion;
  for (const check of checks) {
    const ran = await run.check(check);
    const verdict = judge(check, ran);
    const probe = verdict.outcome === 'passed' ? await failedProbe(check, run) : undefined;
    if (ran.ended === 'cancelled' || probe === 'cancelled') return { text, line, outcome: 'cancelled', runs };
    const { outcome, result } = probe ? { outcome: 'undecided' as const, result: probe.doubt } : verdict;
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
  files: Pick<Evidence, 'commit' | 'tree' | 'unwatched'>,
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
