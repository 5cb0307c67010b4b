/** Compares a command's result with what a criterion claims. The extension host loads this: no Markdown parser here. */

import { counted, quote } from '../../base/quote';
import { lackOfGrounds } from './grounds';
import { findFault, withoutEcho } from './output';
import { testCounts } from './test-output';
import type { Check, Claim, CommandResult, Verdict } from './types';

/** The shell's own statuses for "cannot be run" and "not found", on POSIX systems and on Windows. */
const NOT_RUN = new Set([126, 127, 9009]);
const ENDINGS = { timeout: 'stopped at the time limit', cancelled: 'cancelled', killed: 'ended by a signal' };

const passed = (result: string): Verdict => ({ outcome: 'passed', result });
const failed = (result: string): Verdict => ({ outcome: 'failed', result });
const undecided = (result: string): Verdict => ({ outcome: 'undecided', result });
const TOO_LONG = undecided('the output is too long to be read in full');
const COMPLAINED = undecided('it wrote to standard error');

export function judge(check: Check, result: CommandResult): Verdict {
  if (result.ended !== 'exited') return failed(ENDINGS[result.ended]);
  const run = { ...result, stdout: withoutEcho(check.command, result.stdout) };
  const status = judgeStatus(check, run);
  if (status.outcome === 'failed') return status;
  const lack = lackOfGrounds(check, result);
  const verdicts = [
    ...(lack ? [undecided(lack)] : []),
    status,
    ...check.claims.flatMap((claim) => judgeOutput(claim, check, run) ?? []),
  ];
  const worst = ['failed', 'undecided'].map((outcome) => verdicts.find((verdict) => verdict.outcome === outcome));
  return worst.find(Boolean) ?? passed([...new Set(verdicts.map(({ result }) => result))].join(', '));
}

function judgeStatus({ claims, manner, chained, negated }: Check, { exitCode = -1, stderr }: CommandResult): Verdict {
  const seen = `exit ${exitCode}`;
  const stated = claims.flatMap((claim) => (claim.kind === 'exit' ? [claim.code] : []));
  if (NOT_RUN.has(exitCode) && !stated.includes(exitCode)) return failed(`${seen}: the command could not be started`);
  const isSearch = manner.startsWith('search');
  if (isSearch && exitCode > 1 && !stated.includes(exitCode)) return failed(`${seen}: the search itself failed`);
  const wrong = stated.find((code) => (code === 'nonzero' ? exitCode === 0 : exitCode !== code));
  if (wrong !== undefined) return failed(`${seen}, not ${wrong === 'nonzero' ? 'a failure' : wrong}`);
  const needsZero = stated.length === 0 && (!isSearch || claims.some(({ kind }) => kind === 'succeeds'));
  if (needsZero && exitCode !== 0) return failed(seen);
  // `! grep x missing/` and `grep x missing/ | wc -l` both end well, having searched nothing.
  const mayHideTrouble = isSearch || chained || negated;
  return mayHideTrouble && stderr.trim() ? COMPLAINED : passed(seen);
}

function judgeOutput(claim: Claim, check: Check, run: CommandResult): Verdict | undefined {
  const output = `${run.stdout}\n${run.stderr}`;
  switch (claim.kind) {
    case 'exit':
    case 'succeeds':
      return undefined;
    case 'matches':
      return judgeMatches(claim, check, run);
    case 'silent':
      if (check.manner === 'search') return judgeMatches({ count: 0 }, check, run);
      if (run.stdout.trim()) return failed('it printed something');
      return run.stderr.trim() ? COMPLAINED : passed('no output');
    case 'prints': {
      const verdict = judgePrinted(claim.text, run);
      return claim.loose && verdict.outcome === 'failed' ? undecided(verdict.result) : verdict;
    }
    case 'contains':
      if (claim.isReason) return judgeReason(claim, check, run);
      if (output.includes(claim.text)) return passed(`printed ${quote(claim.text)}`);
      return run.truncated ? TOO_LONG : failed(`did not print ${quote(claim.text)}`);
    case 'lacks':
      if (output.includes(claim.text)) return failed(`printed ${quote(claim.text)}`);
      return run.truncated ? TOO_LONG : passed(`no ${quote(claim.text)}`);
    case 'tests':
      return run.truncated ? TOO_LONG : judgeTests(claim, output);
    case 'none':
      return run.truncated ? TOO_LONG : judgeAbsence(claim.of, output);
  }
}

/** A reason that the command itself names may be in the output for no reason at all. */
function judgeReason(
  { text, loose }: { text: string; loose?: boolean },
  { command }: Check,
  run: CommandResult,
): Verdict {
  const has = (whole: string): boolean => whole.toLowerCase().includes(text.toLowerCase());
  if (has(`${run.stdout}\n${run.stderr}`) && !has(command)) return passed(`failed with ${quote(text)}`);
  if (loose || run.truncated || has(command)) return undecided(`it failed, but perhaps not because of ${quote(text)}`);
  return failed(`it failed, but not with ${quote(text)}`);
}

interface Amount {
  readonly count?: number;
  readonly orMore?: boolean;
}

function judgeAmount(found: number, seen: string, { count = found, orMore }: Amount): Verdict {
  if (orMore ? found >= count : found === count) return passed(seen);
  return failed(`${seen}, not ${orMore ? 'at least ' : ''}${count}`);
}

function judgeMatches(claim: Amount, { manner }: Check, { stdout, exitCode, truncated }: CommandResult): Verdict {
  const lines = stdout.split(/\r?\n/).filter((line) => line.trim());
  const numbers = lines.map((line) => Number(/(?:^|:)(\d+)$/.exec(line.trim().slice(-20))?.[1]));
  const printed = manner.endsWith('count') ? numbers.reduce((sum, number) => sum + number, 0) : lines.length;
  if (Number.isNaN(printed) || (manner === 'count' && lines.length !== 1))
    return undecided('it printed no plain count');
  if (truncated && claim.count !== 0) return TOO_LONG;
  // A quiet search prints nothing, and says "found" by its exit status alone.
  const found = manner.startsWith('search') && exitCode === 0 ? Math.max(1, printed) : printed;
  return judgeAmount(found, `${found} ${found === 1 ? 'match' : 'matches'}`, claim);
}

/** "ok" occurs in "not ok" and 0 in 10, so only the whole output proves it, or for words a whole line. */
function judgePrinted(text: string, { stdout, stderr, truncated }: CommandResult): Verdict {
  const wanted = text.trim();
  const isNumber = /^\d+$/.test(wanted);
  const lines = `${stdout}\n${stderr}`.split(/\r?\n/).map((line) => line.trim());
  if (stdout.trim() === wanted || (!isNumber && lines.includes(wanted))) return passed(`printed ${quote(wanted)}`);
  const occurs = lines.some((line) => (isNumber ? line.split(/\D+/).includes(wanted) : line.includes(wanted)));
  if (occurs) return undecided(`${quote(wanted)} is only part of what it printed`);
  return truncated ? TOO_LONG : failed(`did not print ${quote(wanted)}`);
}

function judgeTests(claim: Amount, output: string): Verdict | undefined {
  const tests = testCounts(output);
  if (tests?.failed) return failed(`${counted(tests.failed, 'test')} failed`);
  if (claim.count === undefined && !tests) return undefined;
  if (!tests) return undecided('the number of tests is not in a form that Planwarden knows');
  return judgeAmount(tests.passed, `${counted(tests.passed, 'test')} passed`, claim);
}

function judgeAbsence(of: 'errors' | 'warnings' | 'skipped', output: string): Verdict {
  const tests = testCounts(output);
  if (of === 'skipped') {
    if (!tests) return undecided('the number of skipped tests is not in a form that Planwarden knows');
    return tests.skipped > 0 ? failed(`${tests.skipped} skipped`) : passed('none skipped');
  }
  if (of === 'errors' && tests?.failed) return failed(`${counted(tests.failed, 'test')} failed`);
  const sighting = findFault(output, of);
  if (!sighting) return passed(`0 ${of}`);
  return sighting.certain ? failed(`it reports ${of}`) : undecided(`it may report ${of}`);
}
