/** Runs the commands of one criterion and judges them. Nothing is recorded. */

import { judge } from '../../../shared/checks/criteria/judge';
import type {
  Check,
  CommandResult,
  CriterionReport,
  PreparedCriterion,
  Probe,
} from '../../../shared/checks/criteria/types';
import { runCommand } from './run-command';

const SHOWN_LINES = 60;
const SHOWN_CHARACTERS = 8000;

export interface RunOptions {
  /** An absolute path. Commands run there. */
  readonly root: string;
  readonly timeLimitSeconds?: number;
  readonly signal?: AbortSignal;
  onCommand?(command: string): void;
}

interface Runner {
  check(check: Check): Promise<CommandResult>;
  probe(command: string): Promise<CommandResult>;
}

/** A result is reused only while nothing else has run, since any command may change what the next one sees. */
export function runner({ root, timeLimitSeconds, signal, onCommand }: RunOptions): Runner {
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

export async function verifyCriterion(
  criterion: PreparedCriterion,
  isTicked: boolean,
  run: Runner,
): Promise<CriterionReport> {
  const { text, line, checks } = criterion;
  const runs: CriterionReport['runs'][number][] = [];
  let { forPerson } = criterion;
  for (const check of checks) {
    const ran = await run.check(check);
    const verdict =
      check.claims.length > 0
        ? judge(check, ran)
        : { outcome: 'undecided', result: ran.ended === 'exited' ? `exit ${ran.exitCode}` : ran.ended };
    const probe = verdict.outcome === 'passed' ? await failedProbe(check, run) : undefined;
    if (ran.ended === 'cancelled' || probe === 'cancelled') return { text, line, outcome: 'cancelled', runs };
    const { outcome, result } = probe ? { outcome: 'undecided' as const, result: probe.doubt } : verdict;
    runs.push({ command: check.command, result, ...(outcome !== 'passed' && { output: excerpt(ran) }) });
    if (outcome === 'failed') return { text, line, outcome: 'failed', runs };
    if (outcome === 'undecided') forPerson ??= 'The output does not settle it.';
  }
  if (forPerson === undefined) return { text, line, outcome: 'verified', runs };
  return { text, line, outcome: isTicked ? 'ticked' : 'open', runs, forPerson };
}

/** A test that was to fail first, and passes now. */
export async function asBuilt(
  { text, line, onceBuilt }: PreparedCriterion,
  run: Runner,
): Promise<CriterionReport | undefined> {
  if (!onceBuilt) return undefined;
  const { check } = onceBuilt;
  const ran = await run.check(check);
  if (ran.ended === 'cancelled') return { text, line, outcome: 'cancelled', runs: [] };
  if (judge(check, ran).outcome !== 'passed') return undefined;
  const result = 'passes now, so its failure is no longer demanded';
  return { text, line, outcome: 'built', runs: [{ command: check.command, result }] };
}

function excerpt({ stdout, stderr }: CommandResult): string {
  const ends = [stdout, stderr].map((output) => {
    const whole = output.trimEnd().replace(/^[\r\n]+/, '');
    const end = whole.slice(-SHOWN_CHARACTERS).split('\n').slice(-SHOWN_LINES).join('\n');
    return end.length < whole.length ? `…\n${end}` : end;
  });
  return ends.filter(Boolean).join('\n');
}
