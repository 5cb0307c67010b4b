import path from 'node:path';
import { faultMessage, progressPathOf } from '../../../shared/records/ticks/file';
import {
  addressKey,
  baselineOf,
  blindSpot,
  isOutdated,
  withoutLeftovers,
  withTicks,
} from '../../../shared/records/ticks/ticks';
import type { Address, Evidence, Tick } from '../../../shared/records/ticks/types';
import { commitMessage, holds } from '../../../shared/checks/criteria/report';
import type { Evasions, CriterionReport, PreparedStep, StepReport } from '../../../shared/checks/criteria/types';
import { escapesDigest, hashFiles, headCommit, treeDigest } from '../git/git';
import { readTextIfPresent } from '../disk/text-file';
import { readProgress, updateProgress } from '../disk/progress-file';
import { asBuilt, runner, type RunOptions, verifyCriterion } from './run-criterion';

/** The step's path counts from `root`. */
export interface VerifyOptions extends RunOptions {
  /** The work has not begun: only which criteria hold already is recorded. */
  readonly baseline?: boolean;
  /** With any of these, no criterion is verified. */
  readonly evasions?: Evasions | undefined;
  onCriterion?(report: CriterionReport): void;
}

/**
 * Runs the commands of a step and records the evidence. The caller must first have shown `commandsOf(step)` to the
 * user and got their agreement. Rejects before anything runs if the progress file cannot be used.
 */
export async function verifyStep(step: PreparedStep, options: VerifyOptions): Promise<StepReport> {
  const { root, baseline, evasions } = options;
  const planFile = path.resolve(root, step.path);
  assertReadable(root, step);
  const { ticks: known, fault } = await readProgress(planFile);
  if (fault) throw new Error(faultMessage(progressPathOf(step.path), fault));
  // Taken first, so that a file which changes during the run makes the evidence stale.
  const [commit, hashes] = await Promise.all([headCommit(root), hashFiles(root)]);
  const tree = hashes && treeDigest(hashes, step.path);

  const tickAt = (address: Address): Tick | undefined =>
    known.find((tick) => addressKey(tick) === addressKey(address) && !isOutdated(tick, address));
  const found = evasions && 'found' in evasions ? evasions.found : [];
  const run = runner(options);
  const criteria: CriterionReport[] = [];
  let blind: string | undefined;
  for (const criterion of step.criteria) {
    const { address, boxTicked, checks, onceBuilt } = criterion;
    const byHand = known.find((tick) => !tick.evidence && addressKey(tick) === addressKey(address));
    const isTicked = byHand ? !isOutdated(byHand, address) : boxTicked;
    const unwatched =
      hashes && checks.flatMap(({ operands }) => operands).find((name) => escapesDigest(root, hashes, step.path, name));
    const files = { commit, tree, unwatched };
    const mayBeBuilt = onceBuilt?.inTask || step.isMarkedDone || tickAt(address)?.evidence?.passed;
    const judged = (mayBeBuilt && (await asBuilt(criterion, run))) || (await verifyCriterion(criterion, isTicked, run));
    const report = found.length > 0 && isProof(judged) ? evaded(judged) : judged;
    if (report.outcome !== 'cancelled') {
      await updateProgress(planFile, (ticks) =>
        baseline
          ? recorded(ticks, baselineOf(address), isProof(report) ? report : undefined, files)
          : withoutLeftovers(
              recorded(ticks, address, isProof(report) || report.outcome === 'failed' ? report : undefined, files),
              step.addresses,
            ),
      );
    }
    if (isProof(report)) blind ??= blindSpot(files, tree);
    criteria.push(report);
    options.onCriterion?.(report);
  }
  const complete = criteria.length > 0 && criteria.every(holds) && found.length === 0;
  const unknown =
    evasions && 'unknown' in evasions && `New suppressions and lost tests were not looked for: ${evasions.unknown}`;
  const heldBefore = baseline
    ? criteria.every(isProof)
    : step.criteria.every(({ address }) => tickAt(baselineOf(address)));
  return {
    path: step.path,
    id: step.id,
    type: step.type,
    criteria,
    complete,
    evasions: found,
    provesNothing: criteria.length > 0 && heldBefore,
    caveat: [step.unchecked, blind, complete && unknown].filter(Boolean).join(' ') || undefined,
    commitMessage: complete && !baseline ? commitMessage(step, (await readProgress(planFile)).ticks, tree) : undefined,
  };
}

const isProof = ({ outcome }: CriterionReport): boolean => outcome === 'verified' || outcome === 'built';

/** A check that has been silenced proves nothing by passing. */
function evaded(report: CriterionReport): CriterionReport {
  const runs = report.runs.map((run) => ({ ...run, result: `${run.result}, but the work gets round its checks` }));
  return { ...report, outcome: 'failed', runs };
}

/** A command from a file that did not decode cleanly is not the one that its author typed. */
export function assertReadable(root: string, step: PreparedStep): void {
  const fault = readTextIfPresent(path.resolve(root, step.path))?.encoding.fault;
  if (fault) throw new Error(`${step.path}: ${fault}. Nothing was run.`);
}

/** Evidence replaces whatever was known. A run that settles nothing withdraws old evidence and keeps a person's tick. */
function recorded(
  ticks: readonly Tick[],
  address: Address,
  settled: CriterionReport | undefined,
  files: Pick<Evidence, 'commit' | 'tree' | 'unwatched'>,
): Tick[] {
  if (!settled) return ticks.filter((tick) => !tick.evidence || addressKey(tick) !== addressKey(address));
  const runs = settled.runs.map(({ command, result }) => ({ command, result }));
  const evidence = { passed: isProof(settled), runs, ...files };
  return withTicks(ticks, [{ ...address, time: new Date().toISOString(), evidence }]);
}
